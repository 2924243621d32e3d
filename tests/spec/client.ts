// One call of each operation, through the types that are generated from openapi.yaml.

import createClient from "openapi-fetch";
import type { paths } from "./generated/api.js";

type Client = ReturnType<typeof createClient<paths>>;

async function deepestRow(client: Client) {
  const { data, error } = await client.GET("/trace", { params: { query: { n: 4 } } });
  if (error) throw new Error(error.detail);
  let deepest = 0;
  for (const step of data.steps) {
    if (step.op === "place") deepest = Math.max(deepest, step.row);
  }
  return deepest;
}

async function callByGet(client: Client) {
  const params = { query: { n: 4 } };
  const board = { query: { board: "0,1,3,2" } };
  const lines = { query: { n: 4, format: "ndjson", notation: "columns" } } as const;
  const parseAs = "text";
  // @ts-expect-error: the types refuse what the server refuses.
  const refused = await client.GET("/solve", { params: { query: { n: 4, notation: "runes" } } });
  return {
    solve: (await client.GET("/solve", { params })).data?.solutions[0].join("/"),
    stream: (await client.GET("/solve", { params: lines, parseAs })).data?.split("\n")[0],
    count: (await client.GET("/count", { params })).data?.count.toFixed(),
    hint: (await client.GET("/hint", { params })).data?.cells[0],
    find: (await client.GET("/find", { params })).data?.found,
    trace: await deepestRow(client),
    tree: (await client.GET("/tree.svg", { params, parseAs })).data?.slice(0, 4),
    puzzle: (await client.GET("/puzzle")).data?.puzzle.regions?.length,
    explain: (await client.GET("/explain", { params })).data?.solutions,
    validate: (await client.GET("/validate", { params: board })).data?.conflicts[0].line,
    picture: (await client.GET("/board.svg", { params: board, parseAs })).data?.slice(0, 4),
    page: (await client.GET("/", { parseAs })).data?.includes("<title>N-Queens"),
    health: (await client.GET("/healthz")).data?.status,
    metrics: (await client.GET("/metrics", { parseAs })).data?.includes("nqueens_"),
    spec: (await client.GET("/openapi.yaml", { parseAs })).data?.slice(0, 8),
    specAsJson: (await client.GET("/openapi.json")).response.status,
    docs: (await client.GET("/docs", { parseAs })).data?.includes("<title>"),
    refused: refused.error?.code,
  };
}

async function callByPost(client: Client) {
  const body = { n: 4, queens: [[0, 1]] };
  const board = [1, 3, 0, 2];
  return {
    solve: (await client.POST("/solve", { body: { ...body, notation: "columns" } })).data?.solutions,
    count: (await client.POST("/count", { body: { n: 8, queens: "c5" } })).data?.count,
    hint: (await client.POST("/hint", { body })).data?.count,
    find: (await client.POST("/find", { body })).data?.columns,
    puzzle: (await client.POST("/puzzle", { body: { kind: "chess" } })).data?.difficulty,
    explain: (await client.POST("/explain", { body: { n: 4, moves: ["a4"] } })).data?.mistakes,
    validate: (await client.POST("/validate", { body: { board } })).data?.solved,
    grade: (await client.POST("/grade", { body: [board] })).data?.missing,
    picture: (await client.POST("/board.svg", { body, parseAs: "text" })).data?.slice(0, 4),
  };
}

export async function callEverything(baseUrl: string) {
  const client = createClient<paths>({ baseUrl });
  const called = new Set<string>();
  client.use({
    onRequest({ request, schemaPath }) {
      called.add(`${request.method} ${schemaPath}`);
    },
  });
  return { byGet: await callByGet(client), byPost: await callByPost(client), called };
}
