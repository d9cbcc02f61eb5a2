export const music = {
  mute: "Mute the music",
  /** On the TV, until a key is pressed. OK is the middle button of a remote control. */
  blocked: "Press OK for sound",
};

/** The rules, acted out in a short animation. */
export const film = {
  title: "How to play",
  watch: "How to play, in 20 seconds",
  /** Plays the animation on the TV or, if there is none, on every phone. */
  showEveryone: "Show everyone",
  skip: "Skip",
  next: "Next",
  again: "Watch again",
};
