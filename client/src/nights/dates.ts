export const dayOf = (time: number) =>
  new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "long", year: "numeric" });

export const timeOf = (time: number) =>
  new Date(time).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
