import { route } from "../../../route";
import { Page } from "../../../ui/Screen";
import { DeckList } from "./DeckList";
import { DeckPage } from "./DeckPage";
import { SharedPage } from "./Sharing";

/** `#decks`, `#decks/ID`, and a shared link: `#decks/ID/SECRET`. */
export function Decks() {
  const [, id, secret] = route.value;
  return (
    <Page key={`${id}/${secret}`}>
      {!id ? <DeckList /> : secret ? <SharedPage id={id} secret={secret} /> : <DeckPage id={id} />}
    </Page>
  );
}
