export const tvStart = {
  title: "Which room shall this TV show?",
  hint: "Spell its code with the arrows and OK. The code is at the top of every phone.",
  code: "Room code",
  erase: "Take back a letter",
  show: "Show the room",
  start: "No room yet? Start one here",
};
