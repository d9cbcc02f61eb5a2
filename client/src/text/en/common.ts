export { count, list } from "../../language/format";

export const common = {
  product: "Picknight",
  language: "Language",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "The link is copied.",
  notCopied: "This browser would not copy it. Select the link, and copy it yourself.",
  share: "Share",
  nights: "Our nights",
  privateLink: "My private link",
  timeLeft: "Time left",
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
  loading: "Loading…",
  reload: "That did not load. Try again",
};
