export const dealtWords = {
  label: "Forget the words we have had",
  question:
    "Delete the list of words that your rooms have had? New rooms may then deal them again.",
};
