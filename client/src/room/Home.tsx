import "./home.css";
import { Bot, GraduationCap, PartyPopper, Shapes, Tv, Undo2 } from "lucide-preact";
import { openRoom } from "../connection/api";
import { recall } from "../connection/memory";
import { LanguageChoice } from "../language/LanguageChoice";
import { go, readCode } from "../route";
import { common } from "../text/common";
import { home as t } from "../text/room";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { Screen } from "../ui/Screen";
import { games } from "./gameList";

function join(typed: string) {
  const code = readCode(typed);
  if (code) go(code);
  return !!code;
}

export function Home() {
  const last = recall("room");
  const cards = games
    .flatMap(({ box: { icons, colour } }) => icons.map((Icon) => ({ Icon, colour })))
    .slice(0, 6);
  const pages = games.flatMap(({ pages = {} }) => Object.entries(pages));
  const playAlone = games.find((game) => game.playAlone)?.playAlone;
  const fan = (
    <div class="home-fan" aria-hidden="true">
      {cards.map(({ Icon, colour }, place) => (
        <span key={place} style={{ "--place": place - (cards.length - 1) / 2, "--tint": colour }}>
          <Icon />
        </span>
      ))}
    </div>
  );
  return (
    <div class="page">
      <Screen class="home" title={common.product} hint={t.tagline} top={fan}>
        <Button kind="primary" icon={PartyPopper} onClick={() => openRoom()}>
          {t.start}
        </Button>
        <section class="panel stack">
          <h2>{t.joinTitle}</h2>
          <Entry
            label={t.code}
            action={t.join}
            maxLength={1000}
            capitals="characters"
            onEnter={join}
          />
          {last && (
            <Button kind="quiet" icon={Undo2} onClick={() => go(last)}>
              {t.back(last)}
            </Button>
          )}
        </section>
        <div class="home-ways">
          {playAlone && (
            <Button kind="quiet" icon={Bot} onClick={playAlone}>
              {t.alone}
            </Button>
          )}
          <Button kind="quiet" icon={Shapes} onClick={() => go("table")}>
            {t.freeTable}
          </Button>
          <Button kind="quiet" icon={Tv} onClick={() => openRoom({}, true)}>
            {t.tv}
          </Button>
          <Button kind="quiet" icon={GraduationCap} onClick={() => openRoom({ classroom: true })}>
            {t.classroom}
          </Button>
        </div>
        <nav class="row centre" aria-label={t.more}>
          <a class="button quiet" href="#nights">
            {common.nights}
          </a>
          {pages
            .filter(([, { link }]) => link)
            .map(([name, { link }]) => (
              <a key={name} class="button quiet" href={`#${name}`}>
                {link}
              </a>
            ))}
          <a class="button quiet" href="#print">
            {t.print}
          </a>
          <a class="button quiet" href="#device">
            {common.privateLink}
          </a>
          <LanguageChoice />
        </nav>
      </Screen>
    </div>
  );
}
