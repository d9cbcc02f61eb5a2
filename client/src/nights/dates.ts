import { locale } from "../language/format";

export const dayOf = (time: number) =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });

export const timeOf = (time: number) =>
  new Date(time).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });
