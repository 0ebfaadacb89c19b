// The matches in which this browser holds a seat.
/** @import { Rematch, State } from "../../api.js" */
/** @import { HeldSeat } from "../seats.js" */
import { confirmed } from "../dialog.js";
import { button, h, refresh } from "../dom.js";
import { HttpError, get, isHidden, patiently, pause } from "../http.js";
import { language, say, t } from "../language.js";
import { playerName } from "../naming.js";
import { addressOf, giveUpSeats, heldSeats, noteStanding, routeOf } from "../seats.js";

const lookAgainMs = 15_000;
/** After so long nobody offers a rematch, and the page stops asking. */
const rematchMs = 24 * 3600_000;
/** More events than a match can have, so that none is sent. */
const allEvents = 1_000_000;

/** @param {AbortSignal} leaving */
export function yourGames(leaving) {
  const list = h("ul");
  const element = h("section", { class: "card recent" }, h("h2", {}, t("lobby.recent")), list);
  /** @type {Map<string, "gone" | "rematch">} */
  const news = new Map();
  const show = () => {
    const matches = oneSeatEach();
    element.hidden = matches.length === 0;
    refresh(
      list,
      matches.map((held) => item(held, news.get(held.id), show)),
    );
  };
  const keepUp = async () => {
    while (!leaving.aborted) {
      for (const held of isHidden() ? [] : oneSeatEach().filter(({ id }) => !news.has(id))) {
        const found = await patiently(() => lookAt(held), leaving).catch(() => undefined);
        if (found) news.set(held.id, found);
        show();
      }
      await pause(lookAgainMs);
    }
  };
  show();
  void keepUp();
  return element;
}

const oneSeatEach = () => heldSeats().filter((held, n, all) => !held.shared || all.findIndex(({ id }) => id === held.id) === n);

/**
 * Asks the server only for what may still change.
 * @param {HeldSeat} held
 */
async function lookAt(held) {
  const route = routeOf(held.id);
  try {
    if (held.standing?.status !== "over") noteStanding(held, /** @type {State} */ (await get(`${route}?since=${allEvents}`, held.token)));
    const friends = held.standing?.players.filter(({ bot }) => !bot).length ?? 0;
    if (held.standing?.status !== "over" || friends < 2 || Date.now() - held.joinedAt > rematchMs) return undefined;
    /** @type {Rematch} */
    const { id, players } = await get(`${route}/rematch`);
    return id && !players?.[held.seat - 1].joined ? "rematch" : undefined;
  } catch (error) {
    if (error instanceof HttpError && [401, 404].includes(error.failure.status)) return "gone";
    throw error;
  }
}

/**
 * @param {HeldSeat} held
 * @param {"gone" | "rematch" | undefined} news
 * @param {() => void} changed
 */
function item(held, news, changed) {
  const players = held.standing?.players ?? [];
  const others = players
    .filter(({ seat, joined }) => joined && (held.shared || seat !== held.seat))
    .map(({ seat }) => playerName(players, seat));
  const when = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", hour: "numeric", minute: "numeric" }).format(
    held.joinedAt,
  );
  const yours = news === "rematch" || (!news && !held.shared && held.standing?.turn.includes(held.seat));
  const over = news === "gone" || held.standing?.status === "over";
  const remove = async () => {
    if (over || (await confirmed(t("games.remove-sure"), t("games.remove")))) giveUpSeats(held.id);
    changed();
  };
  const company = others.length > 0 && t(held.shared ? "games.between" : "games.with", { names: others.join(t("app.list")) });
  return h(
    "li",
    { "data-yours": yours, "data-match": held.id },
    h(
      "a",
      { href: addressOf(held) },
      h("span", {}, h("b", {}, say(held.title)), h("small", { class: "muted" }, [company, when].filter(Boolean).join(" · "))),
      h("span", { class: "standing" }, news ? t(`games.${news}`) : standingOf(held)),
    ),
    button("×", remove, { class: "remove", "aria-label": t("games.remove"), "data-once": true }),
  );
}

/** @param {HeldSeat} held */
function standingOf({ standing, seat, shared }) {
  if (!standing) return "";
  const { status, players, turn, winners } = standing;
  /** @param {number[]} seats */
  const named = (seats) => ({ names: seats.map((each) => playerName(players, each)).join(t("app.list")) });
  if (status === "waiting") return t("status.waiting");
  if (status === "playing") return turn.includes(seat) && !shared ? t("status.your-move") : t("status.their-move", named(turn));
  if (winners.length === 0) return t("games.drawn");
  if (shared) return t("games.winner", named(winners));
  return t(winners.includes(seat) ? "games.won" : "games.lost");
}
