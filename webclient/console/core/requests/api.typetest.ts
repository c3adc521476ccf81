/**
 * Mistaken calls that tsc must refuse, each beside a right one. Nothing runs this file: tsc checks
 * it, and fails if a line that expects an error has none.
 */
import { type Api, apiUrl, get, post, postSlowly } from "../../../shared/api";
import type { SessionApi } from "./sessionApi";

export async function paths(api: SessionApi) {
  await get(apiUrl("/console/members"));
  // @ts-expect-error There is no such path.
  apiUrl("/console/member");
  // @ts-expect-error This path can only be posted to.
  apiUrl("/sign-in");
  // @ts-expect-error This path cannot be posted to.
  await post("/status");
  // @ts-expect-error An address must come from `apiUrl`.
  await get("/api/v1/status");
  // @ts-expect-error A session has no such path.
  api.url("/ranking");
}

export async function parameters(api: SessionApi) {
  apiUrl("/console/members", { q: "ann" });
  // @ts-expect-error The query has no such name.
  apiUrl("/console/members", { query: "ann" });
  // @ts-expect-error This route takes no parameters.
  apiUrl("/status", { q: "ann" });
  // @ts-expect-error The path's placeholder has no value.
  apiUrl("/console/members/{person}");
  await api.post("/tables/{table}/free", null, { table: 3 });
  // @ts-expect-error The path's placeholder has no value.
  await api.post("/tables/{table}/free");
  // @ts-expect-error A board is a number.
  api.url("/plays", { board: "3" });
}

export async function bodies(api: SessionApi, file: File) {
  await post("/sign-in", { pin: "1234" });
  // @ts-expect-error The body is missing.
  await post("/sign-in");
  // @ts-expect-error The body lacks a field.
  await api.post("/undo", {});
  // @ts-expect-error The body has no such field.
  await post("/sign-in", { pin: "1234", name: "Ann" });
  // @ts-expect-error This route takes no body.
  await api.post("/reopen", { id: "1" });
  await postSlowly("/console/backups/upload", file, { name: file.name });
  // @ts-expect-error This route takes JSON, not a file.
  await postSlowly("/console/backups/restore", file);
}

export async function answers(api: SessionApi) {
  const right: Api["Status"] = await get(apiUrl("/status"));
  // @ts-expect-error This route answers with something else.
  const wrong: Api["Status"] = await get(api.url("/roster"));
  // @ts-expect-error So does this one.
  const alsoWrong: Api["Status"] = await api.post("/contest/newcomer");
  return [right, wrong, alsoWrong];
}
