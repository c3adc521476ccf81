/** Sends requests to the server's API, and turns every failure into a `Problem`. */
import type { components } from "./api.generated";
import { words } from "./words";

export type Api = components["schemas"];

const TIMEOUT = 8000;
const TOO_MANY_REQUESTS = 429;
const LONG_TIMEOUT = 600_000;

/**
 * A failed request. Status 0 means that the server did not answer, so a write may or may not have
 * been saved.
 */
export class Problem extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly field: string | null = null,
    /** The fields that somebody else has changed too, if that is why a save was refused. */
    readonly conflicts: Api["ConflictView"][] = [],
  ) {
    super(message);
  }

  /** Whether the server understood and refused, so that there is no point in sending it again. */
  get final(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== TOO_MANY_REQUESTS;
  }
}

export function asProblem(error: unknown): Problem {
  return error instanceof Problem ? error : new Problem(words.noAnswer);
}

/** Returns a random idempotency key. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

type Query = Record<string, string | number | boolean | number[] | null | undefined>;

export function withQuery(path: string, query: Query) {
  const pairs = Object.entries(query)
    .filter(([, value]) => value != null)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return `${path}?${pairs.join("&")}`;
}

export function get<T>(path: string): Promise<T> {
  return request<T>("GET", path);
}

/** Posts a write with no retry. The server applies a write only once for each `key`. */
export function postOnce<T>(path: string, body: unknown, key: string): Promise<T> {
  return request<T>("POST", path, body, key);
}

/**
 * Posts a write that somebody is waiting for. If there is no answer it tries once more, with the
 * same idempotency key.
 */
export async function post<T = null>(path: string, body: unknown = null): Promise<T> {
  const key = newKey();
  try {
    return await postOnce<T>(path, body, key);
  } catch (error) {
    if (asProblem(error).status) throw error;
    await new Promise((resolve) => setTimeout(resolve, 700));
    return postOnce<T>(path, body, key);
  }
}

/** Posts a write that can take minutes. */
export function postSlowly<T = null>(path: string, body: unknown): Promise<T> {
  return request<T>("POST", path, body, newKey(), LONG_TIMEOUT);
}

/**
 * Headers to send with every request. A table's page uses one to say how many results it has yet to
 * send.
 */
export const extraHeaders: Record<string, () => string> = {};

/**
 * The last reply for each path that has an ETag. It is kept only in memory, since the browser's own
 * cache would keep a traveller for the next pair to find.
 */
const etagCache: Record<string, { tag: string; text: string }> = {};

// This does not use fetch: Safari 12.0 cannot abort one, and a request on dead Wi-Fi would hang for
// minutes.
function request<T>(
  method: string,
  path: string,
  body?: unknown,
  key?: string,
  timeout = TIMEOUT,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open(method, `/api/v1${path}`);
    xhr.timeout = timeout;
    if (path.startsWith("/console/")) xhr.setRequestHeader("Trickbox-Clock", String(Date.now()));
    Object.entries(extraHeaders).forEach(([name, value]) => xhr.setRequestHeader(name, value()));
    if (key) {
      if (!(body instanceof Blob)) xhr.setRequestHeader("Content-Type", "application/json");
      xhr.setRequestHeader("Idempotency-Key", key);
    }
    const cached = etagCache[path];
    if (cached) xhr.setRequestHeader("If-None-Match", cached.tag);
    xhr.onloadend = () => {
      try {
        if (cached && xhr.status === 304) return resolve(JSON.parse(cached.text) as T);
        const reply: unknown = JSON.parse(xhr.responseText);
        const tag = xhr.getResponseHeader("ETag");
        if (tag) etagCache[path] = { tag, text: xhr.responseText };
        if (xhr.status === 200) return resolve(reply as T);
        const { detail, field, conflicts } = reply as Api["EditRefusal"];
        reject(new Problem(detail, xhr.status, field, conflicts));
      } catch {
        // Either nothing answered, or the reply was another network's page.
        reject(new Problem(words.noAnswer));
      }
    };
    xhr.send(body instanceof Blob ? body : key ? JSON.stringify(body) : null);
  });
}
