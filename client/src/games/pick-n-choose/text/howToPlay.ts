export const howToPlay = {
  rules: [
    "Each turn, one player is the Host, and has 2½ minutes to get five words guessed.",
    "For each card the Host chooses an activity. Harder ones pay more.",
    "The Host may pass a card and come back to it, with the same activity.",
    "When time is up, the other side, if there is one, gets one answer for each missed card that had a clue. A right answer steals its points.",
    "Before a turn the Host may spin the Wheel. It picks the activity and doubles the points, or it costs 100.",
    "The most points after four turns a side wins. Two players play together, and need 400.",
  ],
  activities: "The Host's rules for each activity",
  whoResumes: "The Host or the room's owner resumes.",
};
