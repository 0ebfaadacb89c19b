/** @import { State } from "../../api.js" */
import { t } from "../language.js";

/** The clocks on offer, as the server reads them and as it reports them. */
export const clocks = new Map([
  ["", {}],
  ["3m+2s", { totalMs: 180_000, incrementMs: 2000 }],
  ["10m+5s", { totalMs: 600_000, incrementMs: 5000 }],
  ["30m+10s", { totalMs: 1800_000, incrementMs: 10_000 }],
  ["move=30s", { perMoveMs: 30_000 }],
  ["10m,byoyomi=3x30s", { totalMs: 600_000, byoyomiMs: 30_000, periods: 3 }],
]);

/** @param {State["clock"]} clock */
export function clockTitle({ totalMs, incrementMs, perMoveMs, byoyomiMs, periods = 1 } = {}) {
  const parts = [
    totalMs && span(totalMs),
    incrementMs && t("clock.increment", { time: span(incrementMs) }),
    byoyomiMs && t("clock.byoyomi", { periods, time: span(byoyomiMs) }),
    perMoveMs && t("clock.per-move", { time: span(perMoveMs) }),
  ];
  return parts.filter(Boolean).join(t("app.comma")) || t("clock.none");
}

/** @param {number} ms */
const span = (ms) => (ms % 60_000 === 0 ? t("clock.minutes", { count: ms / 60_000 }) : t("clock.seconds", { count: ms / 1000 }));
