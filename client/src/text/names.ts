/** By the names that the server gives them. */
export const teamNames = {
  /** A team's name: a plural animal, short, with no article. */
  Owls: "Owls",
  Foxes: "Foxes",
  Bears: "Bears",
  Hares: "Hares",
};

const NAMES: Record<string, string> = { ...teamNames };

export const addNames = (more: Record<string, string>) => Object.assign(NAMES, more);

/** A team's or a bot's name as this device shows it. "Gobbler 2" keeps its number. */
export const localName = (name: string) =>
  name.replace(/^[A-Z][a-z]+(?=( \d+)?$)/, (given) => NAMES[given] ?? given);
