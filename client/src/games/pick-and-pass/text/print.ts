export const print = {
  holds: "The cards, and a page with the rules and talking points.",
  rules: "Rules",
  standard: "Standard",
  fromLab: "My lab variant",
  toLab: "Change the rules in the lab",
};
