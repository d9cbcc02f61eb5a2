"""The draft's HTTP routes: the debrief, the lab and design files."""
