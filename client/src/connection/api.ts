/** HTTP requests, sent with this device's token. */

import type { ChangeSettings, NewRoom, Reason, RoomMade } from "../generated/wire";
import { language } from "../language/format";
import { go, route } from "../route";
import { explain } from "../text/refusals";
import { toast } from "../ui/notices";
import { token } from "./memory";

export class Refused extends Error {
  constructor(readonly reason: Reason) {
    super(explain(reason));
  }
}

export const UNREACHABLE: Reason = { code: "unreachable", message: "", details: {} };

interface Options {
  method?: string;
  /** A Blob goes as it is, and anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
  tv?: boolean;
  /** Another device's, from its private link. */
  token?: string;
}

/** A good response from `api/PATH`, or a `Refused` whose message is fit to show. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, method = body === undefined ? "GET" : "POST", signal } = options;
  const asker = options.token ?? token(options.tv ?? route.value[1] === "tv");
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: { Authorization: `Bearer ${asker}`, "Accept-Language": language },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error) => {
    throw signal?.aborted ? error : new Refused(UNREACHABLE);
  });
  if (response.ok) return response;
  // A proxy's refusal is a page of its own, not a reason.
  const proxys = response.status === 413 ? { ...UNREACHABLE, code: "proxy-size" } : UNREACHABLE;
  throw new Refused(await response.json().catch(() => proxys));
}

export const api = async <Result>(path: string, options?: Options): Promise<Result> =>
  (await request(path, options)).json();

/** For `.catch`: shows why a request failed. */
export function report(error: unknown) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message);
}

export function save(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const download = (path: string, name: string, options?: Options) =>
  request(path, options)
    .then(async (response) => save(await response.blob(), name))
    .catch(report);

/** List the room under this device's private link. Every visit tries again. */
export const noteRoom = (code: string) =>
  request(`device/rooms/${code}`, { method: "PUT" }).catch(() => {});

/** Make a room and go to it. Resolves to whether that worked. */
export function openRoom(settings: Omit<ChangeSettings, "type"> = {}, tv = false) {
  const body: NewRoom = { tv, language, settings: { type: "change-settings", ...settings } };
  return api<RoomMade>("rooms", { body, tv })
    .then(({ code }) => (tv ? go(code, "tv") : go(code)))
    .then(() => true)
    .catch(report);
}
