"""The bot that plays as a teammate. `docs/partner.md` says how."""
