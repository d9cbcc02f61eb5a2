export const howToPlay = {
  rules: [
    "Each turn, one player is the Host, and tries to get five words guessed before the sand runs out.",
    "For each card the Host chooses an activity. Harder ones pay more.",
    "The Host may pass a card and come back to it, with the same activity.",
    "When time is up, the side that plays next, if there is one, gets one answer for each missed card that had a clue. A right answer steals its points.",
    "Before a turn the Host may spin the Wheel. It picks the activity and doubles the points, or it costs 100.",
    "When every side has had its turns, the most points win. Two players play together, and need 100 a turn.",
  ],
  activities: "The Host's rules for each activity",
  whoResumes: "The Host or the room's owner resumes.",
};
