/**
 * Works out, from the server's OpenAPI document, what each route takes and what it answers.
 * `make check-client` generates the document's types, so tsc fails when a route and a call differ.
 */
// In an answer a field with a default is always there, but in a request it may be left out.
import type { paths } from "./api.generated";
import type { paths as requestPaths } from "./requests.generated";

/** The parameters, body and answer of each GET route, by its path after "/api/v1". */
export type Gets = RoutesOf<"get">;
/** The parameters, body and answer of each POST route, by its path after "/api/v1". */
export type Posts = RoutesOf<"post">;

type RoutesOf<Method extends "get" | "post"> = {
  [Full in keyof paths as paths[Full][Method] extends object ? After<"/api/v1", Full> : never]: {
    params: ParamsOf<paths[Full][Method]>;
    body: BodyOf<requestPaths[Full][Method]>;
    answer: AnswerOf<paths[Full][Method]>;
  };
};

/** The rest of `Path` after `Start`, or `never` if it starts in another way. */
export type After<Start extends string, Path> = Path extends `${Start}${infer Rest}` ? Rest : never;

/** The values for the path's {placeholders} and for the query, together in one object. */
type ParamsOf<Operation> = Operation extends {
  parameters: { path?: infer Path; query?: infer Query };
}
  ? IfAny<Path> & IfAny<Query>
  : never;

type IfAny<Params> = [Params] extends [undefined] ? unknown : NonNullable<Params>;

/**
 * A route's JSON body, or null if it takes none. The document does not describe an uploaded file,
 * but every route that takes one also takes its `name` in the query.
 */
type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> }
  ? Body
  : Operation extends { parameters: { query: { name: string } } }
    ? Blob | null
    : null;

type AnswerOf<Operation> = Operation extends { responses: { 200: Json<infer Answer> } }
  ? Answer
  : unknown;

type Json<Value> = { content: { "application/json": Value } };

/** A call's last argument. It is left out if there are no parameters, and may be if none is needed. */
export type ParamsArgument<Params> = [keyof Params] extends [never]
  ? []
  : Partial<Params> extends Params
    ? [params?: Params]
    : [params: Params];

/** What follows the path in a post: the body and then the parameters, unless neither is needed. */
export type PostArguments<Body, Params> = [Body, Partial<Params>] extends [null, Params]
  ? [body?: null, ...params: ParamsArgument<Params>]
  : [body: Body, ...params: ParamsArgument<Params>];

declare const answer: unique symbol;

/** The address of a GET route. It is a plain string, which tsc knows to be answered by `Answer`. */
export type ApiUrl<Answer = unknown> = string & { readonly [answer]: Answer };
