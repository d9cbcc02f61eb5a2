/** The debrief's pages. A phone follows one player, and the TV shows everyone side by side. */
import type { ComponentChildren } from "preact";
import type { DebriefMoment } from "../../../generated/wire";
import { course, moments, picks, questions } from "../text/debrief";
import { Course } from "./Course";
import { Evidence, QUESTIONS } from "./Evidence";
import { Moment, OpenHand, Pick } from "./Pick";
import { nameAt, type Story } from "./story";

interface Step {
  title: string;
  /** How to read the page. */
  key?: string;
  body: ComponentChildren;
  /** It is about the chosen player. */
  personal?: boolean;
  /** How long the TV stays on it. */
  seconds?: number;
}

/** More players than this on one page could not be read from a sofa. */
const A_PAGE = 4;

const courseStep = (story: Story): Step => ({
  title: course.title,
  key: course.key,
  body: <Course story={story} />,
  seconds: 18,
});

const momentsStep = (story: Story, told: DebriefMoment[]): Step => ({
  title: moments.title,
  key: moments.key,
  body: told.map((each) => (
    <Moment key={`${each.seat} ${each.round}`} story={story} moment={each} />
  )),
  seconds: 6 + 9 * told.length,
});

export function phoneSteps(story: Story, seat: number): Step[] {
  const others = [...story.names.keys()].filter((other) => other !== seat);
  const rounds = story.rounds.map((round) => ({
    title: picks.title(round.round),
    personal: true,
    body: (
      <>
        <Pick story={story} round={round} seat={seat} />
        <p class="muted debrief-key">{picks.key}</p>
        <h4>{picks.others}</h4>
        {others.map((other) => (
          <div key={other} class="panel other-hand">
            <h5>
              <bdi>{nameAt(story, other)}</bdi>
            </h5>
            <OpenHand round={round} seat={other} />
          </div>
        ))}
      </>
    ),
  }));
  const talk = QUESTIONS.map((question) => (
    <div key={question} class="panel stack">
      <h4>{questions.asked[question]}</h4>
      <Evidence story={story} seat={seat} question={question} />
    </div>
  ));
  const end = { title: questions.title, key: questions.key, personal: true, body: talk };
  const theirs = story.seats[seat]?.account.moments ?? [];
  const nothing = { key: undefined, body: <p class="note">{moments.none(nameAt(story, seat))}</p> };
  const first = { ...momentsStep(story, theirs), personal: true, ...(theirs[0] ? {} : nothing) };
  return [first, ...rounds, courseStep(story), end];
}

export function tvSteps(story: Story): Step[] {
  const seats = [...story.names.keys()];
  const half = Math.ceil(seats.length / 2);
  const pages = seats.length > A_PAGE ? [seats.slice(0, half), seats.slice(half)] : [seats];
  const rounds = story.rounds.flatMap((round) =>
    pages.map((page) => ({
      title: picks.title(round.round),
      key: picks.key,
      body: page.map((seat) => <Pick key={seat} story={story} round={round} seat={seat} />),
      seconds: 4 + 5 * page.length,
    })),
  );
  const talk = QUESTIONS.flatMap((question) =>
    pages.map((page) => ({
      title: questions.asked[question],
      key: questions.key,
      body: page.map((seat) => (
        <div key={seat} class="panel debrief-row">
          <h4>
            <bdi>{nameAt(story, seat)}</bdi>
          </h4>
          <Evidence story={story} seat={seat} question={question} />
        </div>
      )),
      seconds: 10 + 5 * page.length,
    })),
  );
  const first = story.moments.length > 0 ? [momentsStep(story, story.moments)] : [];
  // Beside the TV's chart, a large table's names take all the room.
  return [
    ...first,
    ...rounds,
    { ...courseStep(story), key: `${course.key} ${course.differs}` },
    ...talk,
  ];
}
