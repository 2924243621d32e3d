openapi: 3.1.0
info:
  title: nqueens
  version: 1.2.0
  summary: List, count, find and check the ways to place n queens.
  description: |
    Rows and columns count from 0, and row 0 is the top. Boards come in the order in which
    row-by-row, left-to-right backtracking finds them. A *puzzle* is `n`, placed queens and blocked
    cells; its *free rows* are `n` less the placed queens. With `regions` or `diagonals=touching`, n
    is at most 32 and free rows are not limited: a search that would take over about five seconds
    is `too_large` instead.

    - Names and keywords match in any letter case, and spaces around a value are dropped. A whole
      number may be spelled `8`, `08`, `+8`, `8.0` or `1e6`. A boolean is `true`, `false`, `1`, `0`
      or the bare name. An empty value, or JSON `null`, means absent.
    - An unknown name is an error, unless it starts with `_` or `utm_`. So is a name given twice
      with different values, except that lists of cells add up.
    - A `POST` body is merged with the query. It is told by its content, not its `Content-Type`,
      and may be 8 MiB long.
    - `HEAD` works wherever `GET` does; it checks the parameters and computes nothing. `OPTIONS`
      answers CORS preflights. `Accept-Encoding: gzip` is honoured, streams included.
    - A stream that fails after its first byte is cut, so that the transfer fails.
    - Any other path gets a 404 problem, and any other method a 405 problem with `Allow`. A request
      line and headers of over 31 KiB get 414 or 431.

    A response's `content` is what comes by default, so that a generated client has one type for it.
    The streams that a request may ask for instead are under `x-other-content`; read those as text.

    The limits named here are the defaults.
servers:
  - url: .
    description: The server that this file came from
security: []
tags:
  - name: Solving
    description: Boards and counts.
  - name: Playing
    description: Puzzles for people, and hints that explain.
  - name: Checking
    description: Boards that you bring.
  - name: Service
    description: The service itself.
paths:
  /solve:
    get:
      operationId: solve
      tags: [Solving]
      summary: List the boards
      description: |
        Every solution, in order, streamed as it is found. n is at most 32. With more than 16 free
        rows, `limit` is needed and is at most 100,000; with more than 17, `offset` is at most 10,000.
        With regions or touching diagonals, `limit` is needed beyond 15,000,000 solutions.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/offset'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/unique'
        - $ref: '#/components/parameters/notation'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/solver'
      responses:
        '200': { $ref: '#/components/responses/Solutions' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveByPost
      tags: [Solving]
      summary: List the boards, from a body
      description: |
        As `GET /solve`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SolveRequest' }
            example: { 'n': 8, queens: [[3, 2]], limit: 2 }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/SolveRequest' }
      responses:
        '200': { $ref: '#/components/responses/Solutions' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /count:
    get:
      operationId: count
      tags: [Solving]
      summary: Count the boards
      description: |
        Always computed, never looked up. n is at most 32, with at most 20 free rows, or 19 if
        anything is placed or blocked.

        With `Accept: text/event-stream` the answer is `progress` events, at least one a second, and
        then one `result` or `problem` event. That last event has an `id`, and a request with
        `Last-Event-ID` gets 204, so that an `EventSource` does not count again.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      responses:
        '200': { $ref: '#/components/responses/Count' }
        '204': { $ref: '#/components/responses/EventsEnded' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: countByPost
      tags: [Solving]
      summary: Count the boards, from a body
      description: |
        As `GET /count`. Here and for the other routes that search a puzzle, the body may also be a
        level's file, as `regions` takes it, or an answer of `/puzzle`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
            example: { 'n': 8, queens: c5 }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
      responses:
        '200': { $ref: '#/components/responses/Count' }
        '204': { $ref: '#/components/responses/EventsEnded' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /hint:
    get:
      operationId: hint
      tags: [Solving]
      summary: Judge every next move
      description: |
        For each cell, how many solutions use it. n is at most 32, with at most 14 free rows or 196 open
        cells.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      responses:
        '200': { $ref: '#/components/responses/Hint' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: hintByPost
      tags: [Solving]
      summary: Judge every next move, from a body
      description: |
        As `GET /hint`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
            example: { 'n': 4 }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
      responses:
        '200': { $ref: '#/components/responses/Hint' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /find:
    get:
      operationId: find
      tags: [Solving]
      summary: Find one board
      description: |
        One solution of a puzzle with n up to 1,000,000. `found: false` is a proof; a search that
        runs out of time is a `time_limit` problem.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
        - $ref: '#/components/parameters/seed'
      responses:
        '200': { $ref: '#/components/responses/Found' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: findByPost
      tags: [Solving]
      summary: Find one board, from a body
      description: |
        As `GET /find`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/FindRequest' }
            example: { 'n': 4, queens: [[0, 1]] }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/FindRequest' }
      responses:
        '200': { $ref: '#/components/responses/Found' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /trace:
    get:
      operationId: trace
      tags: [Solving]
      summary: Follow an algorithm's steps
      description: |
        Each step that an algorithm takes, and the totals of its whole search. n is at most 12, or 20 with
        `first`, or 32 for `min_conflicts`.
      parameters:
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/algorithm'
        - $ref: '#/components/parameters/first'
        - $ref: '#/components/parameters/startSeed'
        - $ref: '#/components/parameters/maxMoves'
        - $ref: '#/components/parameters/stepLimit'
        - $ref: '#/components/parameters/offset'
      responses:
        '200': { $ref: '#/components/responses/Trace' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /tree.svg:
    get:
      operationId: tree
      tags: [Solving]
      summary: Draw the search tree
      description: |
        A black and white picture with a node for each queen placed. A small tree shows each node's board.
        Past 2,500 nodes it is `too_large`. `min_conflicts` has no tree.
      parameters:
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/algorithm'
        - $ref: '#/components/parameters/first'
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /puzzle:
    get:
      operationId: puzzle
      tags: [Playing]
      summary: Make a puzzle
      description: |
        A new puzzle with one solution. A size too small for the difficulty is refused, and the problem
        names the smallest.
      parameters:
        - $ref: '#/components/parameters/puzzleSize'
        - $ref: '#/components/parameters/kind'
        - $ref: '#/components/parameters/difficulty'
        - $ref: '#/components/parameters/puzzleSeed'
      responses:
        '200': { $ref: '#/components/responses/NewPuzzle' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: puzzleByPost
      tags: [Playing]
      summary: Make a puzzle, from a body
      description: |
        As `GET /puzzle`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewPuzzleRequest' }
            example: { 'n': 7, difficulty: easy, seed: '2030-01-31' }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/NewPuzzleRequest' }
      responses:
        '200': { $ref: '#/components/responses/NewPuzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /explain:
    get:
      operationId: explain
      tags: [Playing]
      summary: Explain the next steps
      description: |
        The steps by which a person would go on from a position, each by the easiest rule that applies;
        n is at most 32. If the puzzle can be solved but the position cannot, it names the mistakes.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
        - $ref: '#/components/parameters/moves'
        - $ref: '#/components/parameters/marks'
        - $ref: '#/components/parameters/deductionLimit'
      responses:
        '200': { $ref: '#/components/responses/Explanation' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: explainByPost
      tags: [Playing]
      summary: Explain the next steps, from a body
      description: |
        As `GET /explain`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ExplainRequest' }
            example: { regions: [ABBCC, AABBC, ADDBB, ADDDD, AADEE], moves: [[0, 1]], limit: 1 }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/ExplainRequest' }
      responses:
        '200': { $ref: '#/components/responses/Explanation' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /validate:
    get:
      operationId: validate
      tags: [Checking]
      summary: Check a board
      description: |
        Takes `board`, or `n` and `queens`, with n up to 1,000,000. A wrong board is an answer, not an error.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      responses:
        '200': { $ref: '#/components/responses/Validation' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: validateByPost
      tags: [Checking]
      summary: Check a board, from a body
      description: |
        As `GET /validate`. The body may also be just the board, or an answer of `/find` or `/puzzle`.
        Any `regions`, `diagonals` and `blocked` in such an answer apply.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
            example: { board: [1, 3, 0, 2] }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
          text/plain:
            schema: { type: string }
            example: ".Q..\n...Q\nQ...\n..Q.\n"
      responses:
        '200': { $ref: '#/components/responses/Validation' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /grade:
    post:
      operationId: grade
      tags: [Checking]
      summary: Check a list of boards
      description: |
        The body is the output of an N-Queens program: a list of boards, boards separated by empty
        lines, or an answer of `/solve`. Order does not matter. n is at most 12 for a list of every
        solution, 16 for a count, and otherwise as for `/validate`. It is needed only for a count or
        an empty list. A text with no board is an empty list only if it is blank, is `[]`, or plainly
        says that there is no solution.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/expect'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/offset'
      requestBody:
        required: true
        content:
          text/plain:
            schema: { type: string }
            example: "1 3 0 2\n2 0 3 1\n"
          application/json:
            schema:
              oneOf:
                - { type: array, items: { $ref: '#/components/schemas/BoardInput' } }
                - $ref: '#/components/schemas/Solutions'
            example: [[1, 3, 0, 2], [1, 3, 0, 2], [0, 1, 2, 3]]
          multipart/form-data:
            schema: { $ref: '#/components/schemas/GradeForm' }
      responses:
        '200': { $ref: '#/components/responses/Grade' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /board.svg:
    get:
      operationId: picture
      tags: [Checking]
      summary: Draw a board
      description: |
        A picture of what `/validate` takes, with conflicts marked and thick borders round regions. n is
        at most 100.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/queens'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/board'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: pictureByPost
      tags: [Checking]
      summary: Draw a board, from a body
      description: |
        As `GET /board.svg`. The body may also be just the board, or an answer of `/find`.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/blocked'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/diagonals'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
            example: { board: [1, 3, 0, 2] }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
          text/plain:
            schema: { type: string }
            example: 1 3 0 2
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/BodyTooLarge' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Unavailable' }
  /:
    get:
      operationId: page
      tags: [Service]
      summary: The web page
      responses:
        '200':
          description: A page that browses, animates, plays and checks boards, with a daily puzzle.
          content:
            text/html:
              schema: { type: string }
  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Is the service well?
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Health' }
              example: { status: ok, version: 1.2.0 }
  /metrics:
    get:
      operationId: metrics
      tags: [Service]
      summary: Metrics
      responses:
        '200':
          description: Prometheus text, with names that start `nqueens_`.
          content:
            text/plain:
              schema: { type: string }
  /docs:
    get:
      operationId: docs
      tags: [Service]
      summary: The API reference
      responses:
        '200':
          description: The specification as a page, with examples to run.
          content:
            text/html:
              schema: { type: string }
  /openapi.json:
    get:
      operationId: specAsJson
      tags: [Service]
      summary: The specification, as JSON
      responses:
        '200':
          description: The specification.
          content:
            application/json:
              schema: { type: object }
  /openapi.yaml:
    get:
      operationId: spec
      tags: [Service]
      summary: The specification, as YAML
      responses:
        '200':
          description: The specification.
          content:
            application/yaml:
              schema: { type: string }
components:
  parameters:
    'n':
      name: 'n'
      in: query
      description: >-
        The size of the board. It is needed unless the board gives it, and then they must agree.
      schema: { type: integer, minimum: 1 }
      example: 8
    size:
      name: 'n'
      in: query
      required: true
      description: >-
        The size of the board.
      schema: { type: integer, minimum: 1 }
      example: 4
    queens:
      name: queens
      in: query
      description: >-
        Placed queens: cells separated by commas, each `row:col` or, for n up to 26, a chess square
        (`a1` is bottom left, so `c5` at n=8 is `3:2`).
      schema: { type: string }
      example: c5
    blocked:
      name: blocked
      in: query
      description: >-
        Cells that no queen may take, spelled as `queens` is.
      schema: { type: string }
    board:
      name: board
      in: query
      description: >-
        Instead of `n` and `queens`, a whole or partial board: a grid, columns, cells, chess squares
        or FEN, as most programs print them. An `X` in a grid is a queen, never a blocked cell.
      schema: { type: string }
    base:
      name: base
      in: query
      description: >-
        What the numbers of a board count from. By default 0, except that a whole board that holds
        n and no 0 counts from 1.
      schema: { type: integer, enum: [0, 1] }
    regions:
      name: regions
      in: query
      description: >-
        An n by n grid of n different labels, such as `AABB/AABB/CCDD/CCDD`; each region holds one queen.
        It gives n. Labels are letters, digits, emoji, or separated numbers or words. A title, the size,
        or JSON or code around the grid is passed over.
      schema: { type: string }
    diagonals:
      name: diagonals
      in: query
      description: >-
        `long` is the rule of chess. With `touching`, the default with `regions`, only neighbouring cells
        attack diagonally. Neither that nor `regions` goes with `unique` or `solver=classic`.
      schema: { $ref: '#/components/schemas/Diagonals' }
    moves:
      name: moves
      in: query
      description: >-
        The player's own queens, spelled as `queens` is. They may attack each other.
      schema: { type: string }
    marks:
      name: marks
      in: query
      description: >-
        Cells that the player has crossed out, spelled as `queens` is.
      schema: { type: string }
    deductionLimit:
      name: limit
      in: query
      description: >-
        At most this many steps; all of them by default.
      schema: { type: integer, minimum: 1 }
    puzzleSize:
      name: 'n'
      in: query
      description: >-
        The size of the board.
      schema: { type: integer, minimum: 4, maximum: 20, default: 8 }
    kind:
      name: kind
      in: query
      description: >-
        `regions`, the default, has touching diagonals. `chess` has long ones, with placed queens and
        blocked cells as clues.
      schema: { $ref: '#/components/schemas/Kind' }
    difficulty:
      name: difficulty
      in: query
      description: >-
        Exactly what `/explain` says of the puzzle; `medium` by default.
      schema: { $ref: '#/components/schemas/Difficulty' }
    puzzleSeed:
      name: seed
      in: query
      description: >-
        Any text of up to 64 bytes, such as a date. Within a release it gives the same puzzle on every
        machine. Without one, the server picks it and the answer is `no-store`.
      schema: { type: string, maxLength: 64 }
    expect:
      name: expect
      in: query
      description: >-
        What a correct list holds: `all` the solutions (the default); one board of each class under
        rotation and reflection (`unique`); at least `one`, if there is any; a solution as its `last`
        board, after any others; or the `count` of solutions, alone or as its total.
      schema: { $ref: '#/components/schemas/Expect' }
    strict:
      name: strict
      in: query
      description: Accept only one JSON array of arrays of strings of `Q` and `.`, as in `solutions`.
      schema: { type: boolean, default: false }
    limit:
      name: limit
      in: query
      description: >-
        At most this many boards; all of them by default.
      schema: { type: integer, format: int64, minimum: 1 }
    algorithm:
      name: algorithm
      in: query
      description: >-
        `backtracking` is the classic solver. `forward_checking` rules out the cells that each queen
        attacks, and goes back when a row has none left. `fewest_cells` does too, and fills the row with
        the fewest cells left. `min_conflicts` repairs a full board, and may give up.
      schema:
        type: string
        enum: [backtracking, forward_checking, fewest_cells, min_conflicts]
        default: backtracking
    first:
      name: first
      in: query
      description: >-
        Stop at the first solution.
      schema: { type: boolean, default: false }
    startSeed:
      name: seed
      in: query
      description: >-
        For `min_conflicts`: picks the first board and breaks ties. None is as 0.
      schema: { $ref: '#/components/schemas/Seed' }
    maxMoves:
      name: max_moves
      in: query
      description: >-
        For `min_conflicts`: it gives up after this many moves.
      schema: { type: integer, minimum: 0, maximum: 1000000, default: 1000 }
    stepLimit:
      name: limit
      in: query
      description: >-
        At most this many steps.
      schema: { type: integer, minimum: 1, maximum: 100000, default: 20000 }
    offset:
      name: offset
      in: query
      description: >-
        Skip this many first. Past the end, the list is empty.
      schema: { type: integer, format: int64, minimum: 0, default: 0 }
    after:
      name: after
      in: query
      description: >-
        Start after this position, in columns notation from 0: a whole board or its first rows, legal
        or not. `0,4` skips every board that starts 0,4. `offset` counts from there.
      schema: { type: string }
    unique:
      name: unique
      in: query
      description: >-
        Only the first board of each class under rotation and reflection. For an empty board with n
        up to 17.
      schema: { type: boolean, default: false }
    notation:
      name: notation
      in: query
      description: >-
        `strings` is a string for each row; `columns` is the column of each row's queen.
      schema: { $ref: '#/components/schemas/Notation' }
    format:
      name: format
      in: query
      description: >-
        `ndjson` is one board a line and nothing else. `text` is one row a line with an empty line
        between boards, or in columns notation one board a line. Neither has `next`: pass the last
        board as `after`.
      schema: { $ref: '#/components/schemas/Format' }
    solver:
      name: solver
      in: query
      description: >-
        `classic` is the textbook recursive solver, for n up to 12, and is computed afresh each time.
        `fast` is the same search on bit masks. `auto` is classic up to n=8. All give the same boards
        in the same order.
      schema: { $ref: '#/components/schemas/Solver' }
    seed:
      name: seed
      in: query
      description: >-
        Picks among the solutions. Within a release, the same request gives the same board on every
        machine.
      schema: { $ref: '#/components/schemas/Seed' }
  headers:
    ETag:
      description: A weak tag of the request and the build. `If-None-Match` then gives 304.
      schema: { type: string }
  responses:
    Solutions:
      description: |
        The boards. With none, the list is empty. `format=ndjson` gives `application/x-ndjson`, a
        board on each line, and `format=text` gives `text/plain`.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Solutions' }
          examples:
            all:
              summary: GET /solve?n=4
              value:
                'n': 4
                solutions: [['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
                count: 2
                next: null
            page:
              summary: GET /solve?n=8&limit=1&notation=columns
              value:
                'n': 8
                solutions: [[0, 4, 7, 5, 2, 6, 1, 3]]
                count: 1
                next: /solve?n=8&limit=1&notation=columns&after=0,4,7,5,2,6,1,3
      x-other-content:
        application/x-ndjson:
          schema: { type: string }
          example: "[1,3,0,2]\n[2,0,3,1]\n"
        text/plain:
          schema: { type: string }
          example: "1 3 0 2\n2 0 3 1\n"
    Count:
      description: The count; or, if `text/event-stream` is accepted, events that end with it.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Count' }
          examples:
            plain:
              summary: GET /count?n=8
              value:
                { 'n': 8, count: 92, unique: 12 }
            puzzle:
              summary: GET /count?n=8&queens=c5
              value:
                { 'n': 8, count: 12, unique: null }
      x-other-content:
        text/event-stream:
          schema: { type: string }
          example: |+
            event: progress
            data: {"done":0.42}

            event: result
            id: end
            data: {"n":8,"count":92,"unique":12}

    Hint:
      description: The number of solutions through each cell.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Hint' }
          examples:
            plain:
              summary: GET /hint?n=4
              value:
                'n': 4
                count: 2
                cells: [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]]
    Found:
      description: A board, or the proof that there is none.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Found' }
          examples:
            found:
              summary: GET /find?n=4&queens=0:1
              value:
                'n': 4
                found: true
                columns: [1, 3, 0, 2]
                board: ['.Q..', '...Q', 'Q...', '..Q.']
            none:
              summary: GET /find?n=4&queens=0:0
              value:
                { 'n': 4, found: false, columns: null, board: null }
    Trace:
      description: The steps.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Trace' }
          examples:
            start:
              summary: GET /trace?n=4&limit=2
              value:
                'n': 4
                steps:
                  - { op: place, row: 0, col: 0 }
                  - { op: reject, row: 1, col: 0, check: column, by: [0, 0] }
                count: 2
                next: /trace?n=4&limit=2&offset=2
                totals: { placed: 16, rejected: 44, moves: 0, solutions: 2 }
    NewPuzzle:
      description: The puzzle, and its solution.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/NewPuzzle' }
          example:
            puzzle: { 'n': 5, regions: [ABBCC, AABBC, ADDBB, ADDDD, AADEE] }
            kind: regions
            difficulty: medium
            rules: { last_cell: 5, squeeze: 7, confine: 1, trial: 0 }
            seed: '2030-01-31'
            solution: [1, 4, 2, 0, 3]
    Explanation:
      description: The steps, or the mistakes.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Explanation' }
          examples:
            mistake:
              summary: GET /explain?n=8&moves=0:0,1:2
              value:
                'n': 8
                regions: null
                labels: null
                solutions: several
                difficulty: null
                rules: null
                mistakes: [[1, 2]]
                advice: No solution fits this board. Take back the queen at row 1, column 2.
                solved: false
                steps: []
    Validation:
      description: The verdict on the board.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Validation' }
          examples:
            wrong:
              summary: GET /validate?board=0,1,3,2
              value:
                'n': 4
                queens: 4
                valid: false
                solved: false
                read_as: columns, 0-based
                conflicts:
                  - { a: [0, 0], b: [1, 1], line: diagonal }
                  - { a: [2, 3], b: [3, 2], line: diagonal }
                truncated: false
                cells: [[0, 0], [1, 1], [2, 3], [3, 2]]
                skipped_lines: 0
                objections: []
    Grade:
      description: The verdict on the list.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Grade' }
          examples:
            wrong:
              summary: 'POST /grade [[1,3,0,2],[2,0,3,3]]'
              value:
                'n': 4
                boards: 2
                correct: false
                wrong: [1]
                repeated: []
                missing: 1
                first_missing: ['..Q.', 'Q...', '...Q', '.Q..']
                read_as: columns, 0-based
                expected: 2
                wrong_count: 1
                repeated_count: 0
                skipped_lines: 0
                cells: [[0, 1], [1, 3], [2, 0], [3, 2]]
                faults:
                  - board: 1
                    line: 1
                    last_line: 1
                    kind: attack
                    text: The queens at row 2, column 3 and row 3, column 3 attack each other along a column.
                    cells: [[0, 2], [1, 0], [2, 3], [3, 3]]
                    conflicts: [{ a: [2, 3], b: [3, 3], line: column }]
                    same_as: null
                missing_boards: [['..Q.', 'Q...', '...Q', '.Q..']]
                base: 0
                objections: []
                cause: null
    Picture:
      description: The picture.
      headers:
        ETag: { $ref: '#/components/headers/ETag' }
      content:
        image/svg+xml:
          schema: { type: string }
    NotModified:
      description: '`If-None-Match` names the current tag. Nothing was computed.'
    EventsEnded:
      description: The request for events has `Last-Event-ID`, so the client has had its last event.
    BadRequest:
      description: A parameter is missing, unknown or invalid, or the body is.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            invalid:
              summary: GET /solve?n=8x
              value:
                title: Invalid parameter
                status: 400
                detail: n must be a whole number, at least 1, but it is '8x'.
                code: invalid_parameter
                type: urn:nqueens:problem:invalid_parameter
                parameter: 'n'
    BodyTooLarge:
      description: The body is longer than 8 MiB.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Unprocessable:
      description: The request is past a limit, or its queens are in conflict.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            tooLarge:
              summary: GET /solve?n=50
              value:
                title: Too large
                status: 422
                detail: 'n=50 is too large: solve takes n up to 32. Use find for one board of a larger size.'
                code: too_large
                type: urn:nqueens:problem:too_large
                parameter: 'n'
                try: /find?n=50
            conflict:
              summary: GET /count?n=8&queens=0:0,1:1
              value:
                title: Queens in conflict
                status: 422
                detail: The queens at 0:0 and 1:1 attack each other along a top-left to bottom-right diagonal. Move one.
                code: queens_conflict
                type: urn:nqueens:problem:queens_conflict
                parameter: queens
                conflicts: [{ a: [0, 0], b: [1, 1], line: diagonal }]
    Internal:
      description: Memory ran out.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Unavailable:
      description: The server is full and this client holds its share of it, or 60 s passed without an answer.
      headers:
        Retry-After:
          description: Seconds to wait, with `busy`.
          schema: { type: integer }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
  schemas:
    Cell:
      description: A row and a column.
      type: array
      items: { type: integer, minimum: 0 }
      minItems: 2
      maxItems: 2
    Cells:
      description: As in a query, or a list of cells, each a pair or a string such as `c5` or `3:2`.
      oneOf:
        - type: string
        - type: array
          items:
            oneOf:
              - $ref: '#/components/schemas/Cell'
              - type: string
    CellList: { type: array, items: { $ref: '#/components/schemas/Cell' } }
    Regions:
      description: As in a query, or a list of rows, each a string or a list of labels.
      oneOf:
        - type: string
        - type: array
          items:
            oneOf:
              - type: string
              - { type: array, items: { type: [string, integer] } }
    LetteredRegions:
      description: A string for each row, with regions lettered A to Z and then a to f in reading order.
      type: array
      items: { type: string }
    Grid:
      description: A board in strings notation.
      type: array
      items: { type: string, pattern: '^[.Q]+$' }
    Columns:
      description: A board in columns notation.
      type: array
      items: { type: integer, minimum: 0 }
    BoardInput:
      description: A board as text in any notation, or as a list of rows, columns or cells.
      oneOf:
        - type: string
        - { type: array, items: {} }
    Notation: { type: string, enum: [strings, columns] }
    Format: { type: string, enum: [json, ndjson, text] }
    Solver: { type: string, enum: [auto, classic, fast] }
    Diagonals: { type: string, enum: [long, touching] }
    Kind: { type: string, enum: [regions, chess] }
    Difficulty: { type: string, enum: [easy, medium, hard] }
    Expect: { type: string, enum: [all, unique, one, last, count] }
    Seed: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
    Link:
      description: >-
        The path and query of the next page, or null if nothing follows. Above n=12, where a short
        look ahead cannot tell, it may lead to an empty page.
      type: [string, 'null']
    PuzzleRequest:
      type: object
      properties:
        'n': { type: integer, minimum: 1 }
        queens: { $ref: '#/components/schemas/Cells' }
        blocked: { $ref: '#/components/schemas/Cells' }
        board: { $ref: '#/components/schemas/BoardInput' }
        base: { type: integer, enum: [0, 1] }
        regions: { $ref: '#/components/schemas/Regions' }
        diagonals: { $ref: '#/components/schemas/Diagonals' }
    ExplainRequest:
      allOf:
        - $ref: '#/components/schemas/PuzzleRequest'
        - type: object
          properties:
            moves: { $ref: '#/components/schemas/Cells' }
            marks: { $ref: '#/components/schemas/Cells' }
            limit: { type: integer, minimum: 1 }
    NewPuzzleRequest:
      type: object
      properties:
        'n': { type: integer, minimum: 4, maximum: 20 }
        kind: { $ref: '#/components/schemas/Kind' }
        difficulty: { $ref: '#/components/schemas/Difficulty' }
        seed: { type: string, maxLength: 64 }
    GradeForm:
      type: object
      required: [boards]
      properties:
        boards: { type: string, description: The list. An uploaded file may have any other field name too. }
        'n': { type: integer, minimum: 1 }
        base: { type: integer, enum: [0, 1] }
        expect: { $ref: '#/components/schemas/Expect' }
        strict: { type: boolean }
        offset: { type: integer, format: int64, minimum: 0 }
    FindRequest:
      allOf:
        - $ref: '#/components/schemas/PuzzleRequest'
        - type: object
          properties:
            seed: { $ref: '#/components/schemas/Seed' }
    SolveRequest:
      allOf:
        - $ref: '#/components/schemas/PuzzleRequest'
        - type: object
          properties:
            limit: { type: integer, format: int64, minimum: 1 }
            offset: { type: integer, format: int64, minimum: 0 }
            after:
              oneOf:
                - type: string
                - $ref: '#/components/schemas/Columns'
            unique: { type: boolean }
            notation: { $ref: '#/components/schemas/Notation' }
            format: { $ref: '#/components/schemas/Format' }
            solver: { $ref: '#/components/schemas/Solver' }
    Solutions:
      type: object
      required: ['n', solutions, count, next]
      properties:
        'n': { type: integer }
        solutions:
          type: array
          items:
            anyOf:
              - $ref: '#/components/schemas/Grid'
              - $ref: '#/components/schemas/Columns'
        count: { type: integer, format: int64, description: The length of `solutions`. }
        next: { $ref: '#/components/schemas/Link' }
    Count:
      type: object
      required: ['n', count, unique]
      properties:
        'n': { type: integer }
        count: { type: integer, format: int64, description: Exact digits; touching diagonals pass 2^53 at n=19 and can pass 2^63. }
        unique:
          type: [integer, 'null']
          format: int64
          description: Classes under rotation and reflection; null but for an empty chess board.
    Hint:
      type: object
      required: ['n', count, cells]
      properties:
        'n': { type: integer }
        count: { type: integer, format: int64 }
        cells:
          description: '`cells[r][c]` solutions have a queen on that cell.'
          type: array
          items: { type: array, items: { type: integer, format: int64 } }
    Found:
      type: object
      required: ['n', found, columns, board]
      properties:
        'n': { type: integer }
        found: { type: boolean }
        columns:
          oneOf:
            - $ref: '#/components/schemas/Columns'
            - type: 'null'
        board:
          description: Null above n=100.
          oneOf:
            - $ref: '#/components/schemas/Grid'
            - type: 'null'
    Step:
      description: One step of an algorithm; `op` says which kind.
      oneOf:
        - title: place
          description: A queen goes on a safe cell.
          type: object
          required: [op, row, col]
          properties:
            op: { type: string, const: place }
            row: { type: integer }
            col: { type: integer }
        - title: reject
          description: In `backtracking`, a cell fails `check`, which meets the queen at `by`.
          type: object
          required: [op, row, col, check, by]
          properties:
            op: { type: string, const: reject }
            row: { type: integer }
            col: { type: integer }
            check: { type: string, enum: [column, top_left_diagonal, top_right_diagonal] }
            by: { $ref: '#/components/schemas/Cell' }
        - title: remove
          description: A queen is taken back, and the cells that she ruled out are open again.
          type: object
          required: [op, row, col]
          properties:
            op: { type: string, const: remove }
            row: { type: integer }
            col: { type: integer }
        - title: solution
          description: Every row has a queen, and none is attacked.
          type: object
          required: [op, board]
          properties:
            op: { type: string, const: solution }
            board: { $ref: '#/components/schemas/Grid' }
        - title: eliminate
          description: In forward checking, after each `place`, the open cells of empty rows that the queen attacks.
          type: object
          required: [op, cells]
          properties:
            op: { type: string, const: eliminate }
            cells: { type: array, items: { $ref: '#/components/schemas/Cell' } }
        - title: dead_end
          description: In forward checking, the topmost row that has no cell left.
          type: object
          required: [op, row]
          properties:
            op: { type: string, const: dead_end }
            row: { type: integer }
        - title: start
          description: The first board of `min_conflicts`, as the column of each row's queen.
          type: object
          required: [op, columns]
          properties:
            op: { type: string, const: start }
            columns: { type: array, items: { type: integer } }
        - title: move
          description: >-
            An attacked queen goes to a least attacked cell of her row, which may be her own. `conflicts`
            counts the queens of other rows that attack each cell of it.
          type: object
          required: [op, row, from, col, conflicts]
          properties:
            op: { type: string, const: move }
            row: { type: integer }
            from: { type: integer }
            col: { type: integer }
            conflicts: { type: array, items: { type: integer } }
        - title: give_up
          description: The moves have run out.
          type: object
          required: [op]
          properties:
            op: { type: string, const: give_up }
    Trace:
      type: object
      required: ['n', steps, count, next, totals]
      properties:
        'n': { type: integer }
        steps: { type: array, items: { $ref: '#/components/schemas/Step' } }
        count: { type: integer, format: int64 }
        next: { $ref: '#/components/schemas/Link' }
        totals:
          description: How many `place`, `reject`, `move` and `solution` steps the whole search has, whatever the page.
          type: object
          required: [placed, rejected, moves, solutions]
          properties:
            placed: { type: integer }
            rejected: { type: integer }
            moves: { type: integer }
            solutions: { type: integer }
    Unit:
      type: object
      required: [kind, id]
      properties:
        kind: { type: string, enum: [row, column, region] }
        id:
          description: A row's or column's number, or a region's label as the request spelled it.
          type: [integer, string]
    Deduction:
      type: object
      required: [rule, text, units, place, remove]
      properties:
        rule: { type: string, enum: [last_cell, squeeze, confine, trial] }
        text: { type: string }
        units:
          description: The units that the rule is about; for a trial, the one left with no open cell.
          type: array
          items: { $ref: '#/components/schemas/Unit' }
        within:
          description: The units that hold every open cell of `units`, where that is the reason.
          type: array
          items: { $ref: '#/components/schemas/Unit' }
        place:
          oneOf: [{ $ref: '#/components/schemas/Cell' }, { type: 'null' }]
        remove: { $ref: '#/components/schemas/CellList' }
    DeductionWithChain:
      allOf:
        - $ref: '#/components/schemas/Deduction'
        - type: object
          properties:
            chain:
              description: For a trial, the easy steps that follow from a queen on the removed cell.
              type: array
              items: { $ref: '#/components/schemas/Deduction' }
    RuleUses:
      description: How often each rule is used in solving the whole puzzle, without `moves` and `marks`.
      type: object
      required: [last_cell, squeeze, confine, trial]
      properties:
        last_cell: { type: integer }
        squeeze: { type: integer }
        confine: { type: integer }
        trial: { type: integer }
    Explanation:
      type: object
      required: ['n', regions, labels, solutions, difficulty, rules, mistakes, advice, solved, steps]
      properties:
        'n': { type: integer }
        regions:
          oneOf: [{ $ref: '#/components/schemas/LetteredRegions' }, { type: 'null' }]
        labels:
          description: The request's labels for the regions A, B and so on. Steps name regions by these.
          type: [array, 'null']
          items: { type: string }
        solutions: { type: string, enum: [none, one, several] }
        difficulty:
          description: The lowest level whose rules finish the puzzle, without `moves` and `marks`.
          oneOf: [{ $ref: '#/components/schemas/Difficulty' }, { type: 'null' }]
        rules:
          oneOf: [{ $ref: '#/components/schemas/RuleUses' }, { type: 'null' }]
        mistakes:
          description: |
            Moves and marks whose taking back makes the board solvable, none of them needless. The earliest
            moves are kept, so the first is the one after which no solution was left.
          type: array
          items: { $ref: '#/components/schemas/Cell' }
        advice: { description: A sentence that names the mistakes., type: [string, 'null'] }
        solved: { description: The steps shown end on a full board., type: boolean }
        steps: { type: array, items: { $ref: '#/components/schemas/DeductionWithChain' } }
    NewPuzzle:
      type: object
      required: [puzzle, kind, difficulty, rules, seed, solution]
      properties:
        puzzle:
          description: It can be posted as it is. It has `regions`, or else `queens` and `blocked`.
          type: object
          required: ['n']
          properties:
            'n': { type: integer }
            regions: { $ref: '#/components/schemas/LetteredRegions' }
            queens: { $ref: '#/components/schemas/CellList' }
            blocked: { $ref: '#/components/schemas/CellList' }
        kind: { $ref: '#/components/schemas/Kind' }
        difficulty: { $ref: '#/components/schemas/Difficulty' }
        rules: { $ref: '#/components/schemas/RuleUses' }
        seed: { type: string }
        solution: { $ref: '#/components/schemas/Columns' }
    Conflicts:
      description: >-
        The first 100 conflicts: pairs that share a line or a region, `a` before `b` and sorted, and
        then queens on blocked cells, each as both `a` and `b`.
      type: array
      maxItems: 100
      items:
        type: object
        required: [a, b, line]
        properties:
          a: { $ref: '#/components/schemas/Cell' }
          b: { $ref: '#/components/schemas/Cell' }
          line: { type: string, enum: [row, column, diagonal, region, blocked] }
    ReadAs:
      description: The notation in which the text was understood.
      type: string
      enum:
        - grid
        - fen
        - squares
        - columns, 0-based
        - columns, 1-based
        - cells, 0-based
        - cells, 1-based
    Validation:
      type: object
      required: ['n', queens, valid, solved, read_as, conflicts, truncated, cells, skipped_lines, objections]
      properties:
        'n': { type: integer }
        queens: { type: integer }
        valid: { type: boolean, description: There is no conflict. }
        solved: { type: boolean, description: 'Valid, with n queens. It speaks of the board alone: see `objections` too.' }
        read_as: { $ref: '#/components/schemas/ReadAs' }
        conflicts: { $ref: '#/components/schemas/Conflicts' }
        truncated: { type: boolean, description: There are more than 100 conflicts. }
        cells:
          description: The queens as they were read; null above n=100.
          oneOf: [{ $ref: '#/components/schemas/CellList' }, { type: 'null' }]
        skipped_lines: { type: integer, description: Lines of titles or prose around the board. }
        objections: { $ref: '#/components/schemas/Objections' }
    Fault:
      type: object
      required: [board, line, last_line, kind, text, cells, conflicts, same_as]
      properties:
        board: { type: integer, description: 'Its position in the list, from 0.' }
        line: { type: integer, description: 'Where it starts in the text, from 1.' }
        last_line: { type: integer }
        kind:
          description: >-
            `incomplete` has too few queens; `malformed` has a short row, or a number off the board;
            `size` has another size than n.
          type: string
          enum: [attack, incomplete, malformed, size, repeat]
        text: { type: string, description: One sentence for the author. }
        cells:
          description: Null above n=100.
          oneOf: [{ $ref: '#/components/schemas/CellList' }, { type: 'null' }]
        conflicts: { $ref: '#/components/schemas/Conflicts' }
        same_as: { type: [integer, 'null'], description: 'For a repeat, the earlier board.' }
    Objections:
      description: The first 100 things beside the boards that speak against the text, by line.
      type: array
      maxItems: 100
      items:
        type: object
        required: [line, kind, text]
        properties:
          line: { type: integer }
          kind:
            description: >-
              A report of a failure; a false total, or a denial beside boards; or something that could
              be a board or a part of one, and was not read as one.
            type: string
            enum: [crash, total, stray]
          text: { type: string, description: One sentence for the author. }
    Cause:
      description: >-
        The mistake with which the classic solver gives exactly these boards, and a wrong, repeated
        or missing board that shows it.
      type: object
      required: [code, text, 'n', line, cells, conflicts]
      properties:
        code:
          description: The likeliest, if several mistakes give the same boards.
          type: string
          enum:
            [no_column_check, no_top_left_check, no_top_right_check, no_diagonal_checks, check_stops_short,
             neighbours_only, base_case_early, no_revert, snapshot_not_copied, first_only, half_only, state_kept]
        text: { type: string, description: 'It names them all, and says what to look at.' }
        'n': { type: integer }
        line: { type: [integer, 'null'], description: Where the board starts; null if it is missing. }
        cells: { $ref: '#/components/schemas/CellList' }
        conflicts: { $ref: '#/components/schemas/Conflicts' }
    Positions:
      description: The first 100 positions in the list, from 0.
      type: array
      maxItems: 100
      items: { type: integer }
    Grade:
      type: object
      required:
        ['n', boards, correct, wrong, repeated, missing, first_missing, read_as, expected, wrong_count,
         repeated_count, skipped_lines, cells, faults, missing_boards, base, objections, cause]
      properties:
        'n': { type: integer }
        boards: { type: integer }
        correct: { type: boolean, description: 'The list holds what `expect` says, no wrong board and no objection.' }
        wrong: { $ref: '#/components/schemas/Positions' }
        repeated: { $ref: '#/components/schemas/Positions' }
        missing: { type: integer, format: int64 }
        first_missing:
          oneOf:
            - $ref: '#/components/schemas/Grid'
            - type: 'null'
        read_as:
          description: Null if the list is empty.
          oneOf: [{ $ref: '#/components/schemas/ReadAs' }, { type: 'null' }]
        expected:
          description: How many boards a correct list has, or the true count; null with `expect=one` or `last`.
          type: [integer, 'null']
          format: int64
        wrong_count: { type: integer }
        repeated_count: { type: integer }
        skipped_lines: { type: integer, description: Lines with text that were passed over as titles or prose. }
        cells:
          description: The queens of the first board, as they were read; null if the list is empty, or above n=100.
          oneOf: [{ $ref: '#/components/schemas/CellList' }, { type: 'null' }]
        faults:
          description: The first 100 wrong or repeated boards after `offset` of them, in order.
          type: array
          maxItems: 100
          items: { $ref: '#/components/schemas/Fault' }
        missing_boards:
          description: The first 10 that are missing; none above n=16.
          type: array
          maxItems: 10
          items: { $ref: '#/components/schemas/Grid' }
        base:
          description: What the text's numbers count from. Sentences follow it; cells count from 0.
          type: integer
          enum: [0, 1]
        objections: { $ref: '#/components/schemas/Objections' }
        cause:
          description: Only with `expect=all`.
          oneOf: [{ $ref: '#/components/schemas/Cause' }, { type: 'null' }]
    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string, const: ok }
        version: { type: string }
    Problem:
      description: A problem document, as in RFC 9457.
      type: object
      required: [type, title, status, detail, code]
      properties:
        type: { type: string, description: '`urn:nqueens:problem:` and then the code.' }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: 'The cause, and what to do instead.' }
        code:
          type: string
          enum:
            - missing_parameter
            - unknown_parameter
            - invalid_parameter
            - invalid_body
            - invalid_request
            - not_found
            - method_not_allowed
            - body_too_large
            - uri_too_long
            - headers_too_large
            - too_large
            - queens_conflict
            - internal
            - not_implemented
            - busy
            - time_limit
        parameter: { type: string, description: The parameter at fault. }
        advice:
          description: Where `detail` ends in advice about the request, for a client that has its own words for that.
          type: object
          required: [code, reason]
          properties:
            code: { type: string, enum: [give_n, check_n, base_1, keep_breaks, regions_give_n, expect_one] }
            reason: { type: string, description: '`detail` without the advice.' }
        try: { type: string, description: 'With `too_large`, the path and query of a request that works.' }
        conflicts: { $ref: '#/components/schemas/Conflicts' }
