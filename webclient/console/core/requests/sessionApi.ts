/** Calls the routes of one session, so that its screens need not repeat the session's path or id. */
import { apiUrl, post, postSlowly } from "../../../shared/api";
import type {
  After,
  ApiUrl,
  Gets,
  ParamsArgument,
  PostArguments,
  Posts,
} from "../../../shared/routes";

const SESSION_PATH = "/console/sessions/{session}";

/** The routes under a session's path, by the rest of their path, and without its parameter. */
type InSession<Routes extends Gets | Posts> = {
  [Path in keyof Routes as After<typeof SESSION_PATH, Path>]: Routes[Path] extends {
    params: infer Params;
    body: infer Body;
    answer: infer Answer;
  }
    ? { params: Omit<Params, "session">; body: Body; answer: Answer }
    : never;
};

type SessionGets = InSession<Gets>;
export type SessionPosts = InSession<Posts>;

export type SessionPostArguments<Path extends keyof SessionPosts> = PostArguments<
  SessionPosts[Path]["body"],
  SessionPosts[Path]["params"]
>;

type SessionPost = <Path extends keyof SessionPosts>(
  path: Path,
  ...rest: SessionPostArguments<Path>
) => Promise<SessionPosts[Path]["answer"]>;

/** These are `apiUrl`, `post` and `postSlowly`, for paths such as "/undo" or "/pairs/{pair}". */
export interface SessionApi {
  url: <Path extends keyof SessionGets>(
    path: Path,
    ...params: ParamsArgument<SessionGets[Path]["params"]>
  ) => ApiUrl<SessionGets[Path]["answer"]>;
  post: SessionPost;
  postSlowly: SessionPost;
}

type UncheckedUrl = (path: string, params?: object) => string;
type UncheckedPost = (path: string, body?: unknown, params?: object) => Promise<unknown>;

export function sessionApi(session: string): SessionApi {
  // `SessionApi` checks each call. tsc cannot follow a path through being joined, hence the casts.
  const url: UncheckedUrl = (path, params) =>
    (apiUrl as UncheckedUrl)(SESSION_PATH + path, { ...params, session });
  const bind =
    (send: UncheckedPost): UncheckedPost =>
    (path, body, params) =>
      send(SESSION_PATH + path, body, { ...params, session });
  return {
    url,
    post: bind(post as UncheckedPost),
    postSlowly: bind(postSlowly as UncheckedPost),
  } as SessionApi;
}
