export const count = (n: number, one: string, many = `${one}s`) =>
  `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

export const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const common = {
  product: "Picknight",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "The link is copied.",
  notCopied: "This browser would not copy it. Select the link, and copy it yourself.",
  share: "Share",
  privateLink: "My private link",
  timeLeft: "Time left",
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
  loading: "Loading…",
  reload: "That did not load. Try again",
};
