openapi: 3.1.0
info:
  title: hanoid
  version: 3.0.0
  summary: Tower of Hanoi solutions of any length, streamed.
  description: |
    Five routes ask about one puzzle, which the same parameters describe on each. Disk 1 is the
    smallest, and pegs are numbered from 1.

    - An empty value counts as absent, and spaces around a value are dropped, but for a `template`.
    - Names and keywords match in any letter case. A peg may be a letter: `A` is 1.
    - Numbers are plain decimal digits.
    - An unknown parameter is an error, even with an empty value, and so is a repeated one.
      Names that start with `_` are ignored.
    - Counts of moves are decimal strings, because they outgrow JavaScript's numbers.

    Every `GET` route also answers `HEAD`, and every route answers `OPTIONS` with 204. Every
    answer carries `X-Request-Id`, the CORS headers and `X-Content-Type-Options: nosniff`. Refusals
    by the HTTP library or by a proxy may lack them, and may be HTML.
    Later releases may add fields, codes and formats, and reword a `detail`.
servers:
  - url: "."
    description: |
      Wherever this file was served from. Give a generated client that address as its base URL, with
      no final slash, such as `http://localhost:8080`.
security: []
tags:
  - name: puzzle
    description: Solve, count, inspect, draw and check.
  - name: service
    description: For operators and browsers. These routes ignore any query.

paths:
  /solve:
    get:
      operationId: solve
      tags: [puzzle]
      summary: List the moves
      description: |
        The whole solution, or a window of it, as a complete document in the chosen notation. The
        order of moves never changes between releases. A body of over 200 moves is sent with gzip
        if the client accepts that, unless its `Range` applies.
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/pegs"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/goal"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/template"
        - $ref: "#/components/parameters/labels"
        - name: offset
          in: query
          description: Moves to skip; 0 by default. A window at or past the end is empty.
          schema: { $ref: "#/components/schemas/CountOrInteger" }
        - name: limit
          in: query
          description: The most moves to send; all the rest by default.
          schema: { $ref: "#/components/schemas/CountOrInteger" }
        - name: Range
          in: header
          description: |
            One range of the uncompressed body, such as `bytes=1000-`, where all moves are
            equally wide: with no disk, no step and no labels of different sizes in bytes.
            Several ranges, or a malformed one, give the whole body.
          schema: { type: string }
        - name: If-Range
          in: header
          description: Honour `Range` only if this is the strong ETag.
          schema: { type: string }
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The moves. Every notation but `json` and `triples` ends each line with a newline.
          headers:
            X-Total-Count: { $ref: "#/components/headers/X-Total-Count" }
            Link: { $ref: "#/components/headers/Link" }
            ETag: { $ref: "#/components/headers/ETag" }
            Cache-Control: { $ref: "#/components/headers/Cache-Control" }
            Vary: { $ref: "#/components/headers/Vary" }
            Accept-Ranges:
              description: Where all moves are equally wide, and not with gzip. Other notations resume by `offset`.
              schema: { type: string, const: bytes }
            Content-Encoding:
              description: The body is one gzip member.
              schema: { type: string, const: gzip }
            Content-Disposition:
              description: With `ndjson`, which browsers save. The name differs from answer to answer.
              schema: { type: string, pattern: '^inline; filename="hanoi-\d+-\w+\.ndjson"$' }
            X-Accel-Buffering:
              description: With a body over 256 KiB, so that nginx does not spool it to disk.
              schema: { type: string, const: "no" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Moves" }
              examples:
                json: { value: [[1, 2], [1, 3], [2, 3]] }
                labelled: { value: [[A, B], [A, C], [B, C]] }
                triples: { value: [[1, 1, 2], [2, 1, 3], [1, 2, 3]] }
                labelled triples: { value: [[1, A, B], [2, A, C], [1, B, C]] }
            # Keep the charset here. Without it, orval 7 makes every reply of this route a stream.
            application/x-ndjson; charset=utf-8:
              schema: { type: string }
              example: |
                {"disk":1,"from":1,"to":3}
            text/plain:
              schema: { type: string }
              examples:
                jungol: { value: "1 : 1 -> 3\n" }
                korean: { value: "1번 원판을 1번 기둥에서 3번 기둥으로 이동\n" }
                english: { value: "Move disk 1 from peg 1 to peg 3\n" }
                baekjoon: { value: "1\n1 3\n" }
                template: { value: "1. disk 1: A -> C\n" }
        "206":
          description: |
            The bytes that `Range` asked for. The schema is that of the document which they are cut
            from, so read them as bytes.
          headers:
            Content-Range:
              required: true
              description: Which bytes these are.
              schema: { type: string, pattern: '^bytes \d+-\d+/\d+$' }
            X-Total-Count: { $ref: "#/components/headers/X-Total-Count" }
            Link: { $ref: "#/components/headers/Link" }
            ETag: { $ref: "#/components/headers/ETag" }
            Cache-Control: { $ref: "#/components/headers/Cache-Control" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Moves" }
            text/plain:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        "416":
          description: "`range_not_satisfiable`: the range starts past the end."
          headers:
            Content-Range:
              required: true
              description: The size of the whole body.
              schema: { type: string, pattern: '^bytes \*/\d+$' }
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
        "422": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /count:
    get:
      operationId: count
      tags: [puzzle]
      summary: Count the moves
      description: The exact length of the solution that `/solve` gives.
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/pegs"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/goal"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The count.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
            Cache-Control: { $ref: "#/components/headers/Cache-Control" }
          content:
            application/json:
              schema:
                type: object
                required: [total, proven]
                properties:
                  total: { $ref: "#/components/schemas/Count" }
                  proven: { $ref: "#/components/schemas/Proven" }
              example: { total: "18446744073709551615", proven: true }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        "422": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /state:
    get:
      operationId: state
      tags: [puzzle]
      summary: Show the position after some moves
      description: |
        `last` is move number `step`. For a game's hint, pass the player's position as `start` and
        read `next`.
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/pegs"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/goal"
        - name: step
          in: query
          description: Moves made, from 0 (the default) to the total.
          schema: { $ref: "#/components/schemas/CountOrInteger" }
        - name: calls
          in: query
          description: Whether to add `calls`, which for 1,000 disks takes up to 1 MB.
          schema: { type: boolean }
        - name: limit
          in: query
          description: With `calls`, the number of moves to list the calls of, from `next` on; 1 by default.
          schema: { type: integer, minimum: 0, maximum: 1000 }
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The position. `last` is null at step 0, and `next` at the end.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
            Cache-Control: { $ref: "#/components/headers/Cache-Control" }
          content:
            application/json:
              schema:
                type: object
                required: [step, total, remaining, position, stacks, last, next]
                properties:
                  step: { $ref: "#/components/schemas/Count" }
                  total: { $ref: "#/components/schemas/Count" }
                  remaining: { $ref: "#/components/schemas/Count" }
                  position: { $ref: "#/components/schemas/Position" }
                  stacks: { $ref: "#/components/schemas/Stacks" }
                  last: { $ref: "#/components/schemas/MoveOrNull" }
                  next: { $ref: "#/components/schemas/MoveOrNull" }
                  calls:
                    description: |
                      With `calls=true`, the recursion's stack: each tower whose moves include
                      `next`, outermost first. It is empty at the end, for a searched solution, and
                      for a single move between the towers of a solution from or to a position.
                      With `limit`, the calls that the later moves begin follow, in that order.
                    type: array
                    items: { $ref: "#/components/schemas/Call" }
              example:
                step: "3"
                total: "7"
                remaining: "4"
                position: "221"
                stacks: [[3], [2, 1], []]
                last: { disk: 1, from: 3, to: 2 }
                next: { disk: 3, from: 1, to: 3 }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        "422": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /random:
    get:
      operationId: random
      tags: [puzzle]
      summary: Draw a starting position
      description: |
        A seed gives the same puzzle on every replica and in every release. Without `moves`, every
        position but the goal is as likely.
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/pegs"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/goal"
        - name: seed
          in: query
          description: Any text of up to 64 bytes. Without it the service picks one.
          schema: { type: [string, integer] }
        - name: moves
          in: query
          description: |
            The length of the shortest solution, from 0 to the distance of the whole tower that is
            farthest from the goal. On 4 pegs or more this searches with all the disks.
          schema: { $ref: "#/components/schemas/CountOrInteger" }
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The puzzle.
          headers:
            ETag:
              description: Only with a `seed`. Without one, any `If-Match` but `*` fails.
              schema: { type: string, pattern: '^"[^"]+"$' }
            Cache-Control:
              required: true
              description: Only an answer with a `seed` may be cached.
              schema: { type: string, enum: ["public, max-age=86400", no-store] }
          content:
            application/json:
              schema:
                type: object
                required: [seed, start, goal, total]
                properties:
                  seed: { type: string }
                  start: { $ref: "#/components/schemas/Position" }
                  goal: { $ref: "#/components/schemas/Position" }
                  total:
                    description: The fewest moves. Null if the search for them would be too large.
                    oneOf:
                      - $ref: "#/components/schemas/Count"
                      - type: "null"
              example: { seed: "7", start: "22323", goal: "33333", total: "12" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        "422": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /verify:
    post:
      operationId: verify
      tags: [puzzle]
      summary: Check an answer
      description: |
        Plays the moves in the body, and says whether they are legal, complete and shortest. A
        wrong answer is still a 200; an unreadable one is a 400 that names the line.

        `from` and `to` count pegs from 1, whatever their labels. If each of them that is given is
        also another peg's label, as in `labels=0,1,2&to=2`, the request gets a 400
        `conflicting_parameters`. Spell the peg as `B` or `02` then. If the labels were recognised
        in the body, the verdict has the doubt `from_to` instead.
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/pegs"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/goal"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/template"
        - $ref: "#/components/parameters/labels"
        - name: assume
          in: query
          description: |
            Codes of `doubts` to accept, with commas between, such as `other_lines`. Those are then
            left out.
          schema: { type: string }
        - name: report
          in: query
          description: "`text` gives the verdict as a report for people, whose wording may change; `json` by default."
          schema: { type: string, enum: [json, text] }
      requestBody:
        description: |
          A program's output, as UTF-8, whatever the `Content-Type` says.

          - With `format`, it is what `/solve` writes in that format, give or take whitespace.
          - With `template`, each place that holds it is a move.
          - With neither, the notation is recognised, and the last answer in the body is judged. It
            must start in the body's first 64 KiB or in its last.

          Any text among the moves, any around them that is not plain, and any guess that could make a
          wrong answer right, is in `doubts`.

          A body with no reading gets a 400, unless an illegal move comes before the text that cannot
          be read. So do `labels` that look alike or cannot be seen, and a `template` whose numbers
          run together.
        content:
          text/plain:
            schema: { type: string }
            example: "[[1,3],[1,2],[3,2],[1,3],[2,1],[2,3],[1,3]]"
          application/json:
            schema:
              type: array
              items:
                oneOf:
                  - $ref: "#/components/schemas/Move"
                  - type: object
                    required: [from, to]
                    properties:
                      disk: { type: integer }
                      from: { type: [integer, string] }
                      to: { type: [integer, string] }
            example: [[1, 3], [1, 2], [3, 2], [1, 3], [2, 1], [2, 3], [1, 3]]
          "*/*":
            schema: { type: string }
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
              example:
                verdict: illegal
                violation: larger_on_smaller
                detail: Move 2 puts disk 2 on disk 1, which is smaller.
                played: "1"
                shortest: "7"
                proven: true
                position: "311"
                stacks: [[3, 2], [], [1]]
                remaining: "6"
                detour: null
                line: 2
                moves: "2"
                skipped: 0
                notation: { template: "{from} -> {to}", labels: "A,B,C" }
                reason: Move 2 puts disk 2 on disk 1, which is smaller.
                remedy: null
                doubts: []
                mistakes:
                  - move: "2"
                    line: 2
                    column: 1
                    violation: larger_on_smaller
                    stacks: [[3, 2], [], [1]]
                    made: { disk: 2, from: 1, to: 3 }
                    better: { disk: 2, from: 1, to: 2 }
                fits: null
                diagnosis: null
                recursion: null
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "503": { $ref: "#/components/responses/Busy" }
        "413":
          description: "`body_too_large`: the body is over `--max-body`, 64 MiB by default."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
        "415":
          description: "`unsupported_encoding`: the body has a `Content-Encoding` such as gzip."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /health:
    get:
      operationId: health
      tags: [service]
      summary: Report that the service is up
      description: For liveness and readiness probes alike.
      responses:
        "200":
          description: It is up.
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status: { type: string, const: ok }
                  version: { type: string }
              example: { status: ok, version: 3.0.0 }
        default: { $ref: "#/components/responses/OtherProblem" }

  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Report metrics
      description: This replica's counters.
      responses:
        "200":
          description: Prometheus text format.
          content:
            text/plain:
              schema: { type: string }
              example: |
                hanoi_requests_total{route="/solve",status="200"} 12
        default: { $ref: "#/components/responses/OtherProblem" }

  /openapi.yaml:
    get:
      operationId: spec
      tags: [service]
      summary: Describe the API
      description: This file.
      parameters:
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/yaml:
              schema:
                type: object
                required: [openapi, info, paths]
                properties:
                  openapi: { type: string }
                  info: { type: object, additionalProperties: true }
                  paths: { type: object, additionalProperties: true }
                additionalProperties: true
        "304":
          description: The client already has it, by its `ETag`.
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /:
    get:
      operationId: player
      tags: [service]
      summary: Open the web player
      description: The page reads the puzzle, and `step`, from its own address.
      parameters:
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The page. Its scripts and styles are under `/web/`.
          content:
            text/html:
              schema: { type: string }
        "304":
          description: The client already has it, by its `ETag`.
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /docs:
    get:
      operationId: explorer
      tags: [service]
      summary: Open the API explorer
      description: Swagger UI on this file. `/docs/` redirects here.
      parameters:
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/If-None-Match"
      responses:
        "200":
          description: The page. Its scripts and styles are under `/web/`.
          content:
            text/html:
              schema: { type: string }
        "304":
          description: The client already has it, by its `ETag`.
        "412": { $ref: "#/components/responses/PreconditionFailed" }
        default: { $ref: "#/components/responses/OtherProblem" }

components:
  parameters:
    "n":
      name: "n"
      in: query
      description: The number of disks. Required unless `start` or `goal` gives it.
      schema: { type: integer, minimum: 0, maximum: 1000 }
      example: 3
    from:
      name: from
      in: query
      description: The peg that holds the tower; 1 by default.
      schema: { $ref: "#/components/schemas/PegName" }
    to:
      name: to
      in: query
      description: The peg to move it to; the last peg by default. Required when `from` is that peg.
      schema: { $ref: "#/components/schemas/PegName" }
    pegs:
      name: pegs
      in: query
      description: The number of pegs; 3 by default, unless the stacks of `start` or `goal` give it.
      schema: { type: integer, minimum: 3, maximum: 9 }
    rules:
      name: rules
      in: query
      description: |
        Where a disk may go: under `adjacent` to a neighbour in the row, under `cyclic` to the next
        peg of the ring, and under `star` to or from peg 2. By default, `classic`, it may go to any.
      schema: { type: string, enum: [classic, adjacent, cyclic, star] }
    start:
      name: start
      in: query
      description: |
        A position, instead of `from`: the peg of each disk, smallest disk first, as `221`, `2,2,1`
        or `BBA`. Or the JSON of `stacks`, as `[[3],[2,1],[]]`, which also gives `pegs`.
      schema: { type: string }
    goal:
      name: goal
      in: query
      description: A position, instead of `to`.
      schema: { type: string }
    format:
      name: format
      in: query
      description: How moves are written. Without it or a `template`, `/solve` writes `json`.
      schema: { $ref: "#/components/schemas/Format" }
    template:
      name: template
      in: query
      description: |
        One move, instead of `format`, such as `{step}. disk {disk}: {from} -> {to}`. It holds
        `{from}` and `{to}` once, and `{disk}` and `{step}` at most once; `{step}` counts from 1
        in the whole solution. Another lower-case word in braces is an error, and all else is
        literal. Up to 200 bytes of UTF-8, with no control character but tab.
      schema: { type: string }
    labels:
      name: labels
      in: query
      description: |
        A name for each peg, with commas between, such as `A,B,C`. Each has 1 to 32 bytes, and no
        two differ only in the case of ASCII letters. In JSON they are numbers if all are plain
        integers, and otherwise strings. They change the text of moves, and no other parameter.
      schema: { type: string }
    If-Match:
      name: If-Match
      in: header
      description: Answer 412 unless the ETag matches strongly.
      schema: { type: string }
    If-None-Match:
      name: If-None-Match
      in: header
      description: Answer 304 if the ETag matches weakly.
      schema: { type: string }

  headers:
    X-Total-Count:
      required: true
      description: The moves in the whole solution.
      schema: { $ref: "#/components/schemas/Count" }
    Link:
      description: The next window, if this one has moves and ends before the solution does.
      schema: { type: string, pattern: '^<\?[\w.~%=&-]+>; rel="next"$' }
      example: <?n=64&from=1&to=3&offset=100&limit=100>; rel="next"
    ETag:
      required: true
      description: The same on every replica. A gzip body has another, weak one.
      schema: { type: string, pattern: '^(W/)?"[^"]+"$' }
    Cache-Control:
      required: true
      description: The answer depends on the query alone.
      schema: { type: string, const: "public, max-age=86400" }
    Vary:
      required: true
      description: Also names `Origin` when the operator has listed origins.
      schema: { type: string, pattern: ^Accept-Encoding }

  responses:
    NotModified:
      description: The client already has this answer.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Cache-Control: { $ref: "#/components/headers/Cache-Control" }
    BadRequest:
      description: |
        `missing_parameter`, `invalid_parameter`, `unknown_parameter` or `conflicting_parameters`,
        with `parameter`; `malformed_body`, with `line`; or `malformed_request`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            title: Bad Request
            status: 400
            code: invalid_parameter
            parameter: to
            detail: to must be a peg from 1 to 3.
    PreconditionFailed:
      description: "`precondition_failed`: `If-Match` does not match."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    TooLarge:
      description: |
        `search_too_large`: anything but a classic tower on 4 pegs or more, where `pegs` to the
        power of the disks that move is over `--max-search`, 2^24 by default. From `/solve` also
        `too_many_moves`: the window is over `--max-moves`, 2^32 by default, and the detail ends in
        a relative URL that works.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Busy:
      description: "`busy`: too many searches wait, or too many bodies over 256 KiB are being sent."
      headers:
        Retry-After:
          required: true
          description: Seconds to wait.
          schema: { type: string, pattern: '^\d+$' }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    OtherProblem:
      description: |
        400 `malformed_request`, 404 `not_found`, 405 `method_not_allowed` (with `Allow`), 413
        `body_too_large`, 414 `uri_too_long` (over 8 KiB or 64 parameters), 431
        `headers_too_large` (over 32 KiB with the URL, cookies counting twice), or 500
        `internal_error`. The proxy in `deploy/` adds 429 `rate_limited` and 503 `busy`, both with
        `Retry-After`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Count:
      type: string
      pattern: ^[0-9]{1,1000}$
    CountOrInteger:
      oneOf:
        - $ref: "#/components/schemas/Count"
        - { type: integer, minimum: 0 }
    Format:
      type: string
      enum: [json, ndjson, jungol, korean, english, baekjoon, triples]
    Peg:
      type: integer
      minimum: 1
      maximum: 9
    PegName:
      oneOf:
        - $ref: "#/components/schemas/Peg"
        - { type: string, pattern: "^(0*[1-9]|[A-Ia-i])$" }
    Disk:
      type: integer
      minimum: 1
      maximum: 1000
    Proven:
      description: Whether it is proved that no solution is shorter. Not so for classic towers on 5 pegs or more.
      type: boolean
    Position:
      description: The peg of each disk, smallest disk first.
      type: string
      pattern: ^[1-9]{0,1000}$
    Stacks:
      description: The disks on each peg, from the bottom up.
      type: array
      minItems: 3
      maxItems: 9
      items:
        type: array
        items: { $ref: "#/components/schemas/Disk" }
    Moves:
      type: array
      items: { $ref: "#/components/schemas/Move" }
    Move:
      description: "`[from,to]`, or in `triples` `[disk,from,to]`."
      anyOf:
        - $ref: "#/components/schemas/NumberedMove"
        - $ref: "#/components/schemas/LabelledMove"
    NumberedMove:
      description: A move without `labels`, or with labels that are all plain integers.
      type: array
      minItems: 2
      maxItems: 3
      items: { type: integer }
    LabelledMove:
      description: A move with any other `labels`. Its pegs are strings, and its disk is an integer.
      type: array
      minItems: 2
      maxItems: 3
      items: { type: [integer, string] }
      contains: { type: string }
      minContains: 2
      maxContains: 2
    Call:
      description: |
        A tower of `disks` consecutive disks that changes peg, in the moves numbered `first` to
        `last`. Its top disk is `smallest`, which is 1 unless there are 4 pegs or more.
      type: object
      required: [disks, smallest, from, to, first, last]
      properties:
        disks: { $ref: "#/components/schemas/Disk" }
        smallest: { $ref: "#/components/schemas/Disk" }
        from: { $ref: "#/components/schemas/Peg" }
        to: { $ref: "#/components/schemas/Peg" }
        first: { $ref: "#/components/schemas/Count" }
        last: { $ref: "#/components/schemas/Count" }
    MoveOrNull:
      type: [object, "null"]
      required: [disk, from, to]
      properties:
        disk: { $ref: "#/components/schemas/Disk" }
        from: { $ref: "#/components/schemas/Peg" }
        to: { $ref: "#/components/schemas/Peg" }
    Verdict:
      type: object
      required:
        - verdict
        - violation
        - detail
        - played
        - shortest
        - proven
        - position
        - stacks
        - remaining
        - detour
        - line
        - moves
        - skipped
        - notation
        - reason
        - remedy
        - doubts
        - mistakes
        - fits
        - diagnosis
        - recursion
      properties:
        verdict:
          description: |
            The first that applies. `illegal`: play stopped after `played` moves. `wrong_count`: a
            `baekjoon` first line disagrees with the moves. `unfinished`: they do not end at the
            goal. `solved`: they do, but `shortest` is unknown. `too_long`: more moves than
            `shortest`. `optimal`: no more than that.
          type: string
          enum: [illegal, wrong_count, unfinished, solved, too_long, optimal]
        violation: { $ref: "#/components/schemas/Violation" }
        detail:
          description: "`reason`, and then `remedy` as a query."
          type: string
        played: { $ref: "#/components/schemas/Count" }
        shortest:
          description: Null if the search for it would be too large.
          oneOf:
            - $ref: "#/components/schemas/Count"
            - type: "null"
        proven: { $ref: "#/components/schemas/Proven" }
        position: { $ref: "#/components/schemas/Position" }
        stacks: { $ref: "#/components/schemas/Stacks" }
        remaining:
          description: The fewest moves from `position` to the goal; null if too large to search.
          oneOf:
            - $ref: "#/components/schemas/Count"
            - type: "null"
        detour:
          description: |
            The number, from 1, of the first legal move that lies on no shortest solution. Null if
            there is none, or the search would be too large.
          oneOf:
            - $ref: "#/components/schemas/Count"
            - type: "null"
        line:
          description: The line of the illegal move, from 1, else null.
          type: [integer, "null"]
          minimum: 1
        moves:
          description: How many moves the body holds, legal or not.
          $ref: "#/components/schemas/Count"
        skipped:
          description: How many lines hold no move, leaving out those that hold only spaces, quotes, brackets or separators.
          type: integer
          minimum: 0
        notation:
          description: |
            What the body was read as, in parameters that `/solve` takes: `labels`, and either
            `format` or `template`.
          type: object
          required: [labels]
          properties:
            format: { $ref: "#/components/schemas/Format" }
            template: { type: string }
            labels: { type: string }
        reason:
          description: |
            The verdict, the first detour and the likely cause, as sentences that name pegs as the
            body does. If a failing body may have been misread, they begin by saying so. If it seems
            to be for another number of disks, that comes next, and `remedy` has its `n`.
          type: string
        remedy: { $ref: "#/components/schemas/Remedy" }
        doubts:
          description: What the reading of the body assumed. Empty when it is sure.
          type: array
          items: { $ref: "#/components/schemas/Doubt" }
        mistakes:
          description: The first detour and the illegal move, as far as there are any, in that order.
          type: array
          maxItems: 2
          items: { $ref: "#/components/schemas/Mistake" }
        fits:
          description: |
            Another tower for which the body is the right answer, else null. That is judged by the
            number of moves and the first 63, with their disks if they name them.
          type: [object, "null"]
          required: ["n", from, to]
          properties:
            "n": { type: integer }
            from: { type: integer }
            to: { type: integer }
        diagnosis:
          description: |
            The faults with which this recursion prints the body, in the order of `part`'s values.

            ```
            hanoi(n, from, to, spare):
                if n = 1: print from -> to, and return     base_case
                hanoi(n-1, from, spare, to)                first_call
                print from -> to                           move
                hanoi(n-1, spare, to, from)                second_call
            hanoi(n, from, to, spare)                      start
            ```

            A start with another size or on other pegs is no fault, and is given as `remedy`.

            Null unless the puzzle is a classic tower on 3 pegs, the program has 3 to 64 disks,
            `fits` is null, and all programs that print the body with the fewest changes have their
            faults in the same parts. Those changes are at most three, and at most one for every
            three moves. It is also null while the doubt `other_lines` may hide some of the moves.
          type: [array, "null"]
          minItems: 1
          items: { $ref: "#/components/schemas/Change" }
        recursion:
          description: |
            The diagnosis as code for people to read, whose wording may change. Null when
            `diagnosis` is.
          type: [object, "null"]
          required: [lines, note]
          properties:
            lines:
              type: array
              items:
                type: object
                required: [mark, text]
                properties:
                  mark:
                    description: |
                      A `wrong` line is followed by the `right` one. `add` marks a line that the
                      program lacks, `remove` one that it should not have, and null any other.
                    type: [string, "null"]
                    enum: [wrong, right, add, remove, null]
                  text:
                    description: The line, with its indent.
                    type: string
            note:
              description: A caution to show under the lines.
              type: string
    Doubt:
      description: An assumption that the verdict rests on. No code comes twice.
      type: object
      required: [code, line, detail, reason, remedy]
      properties:
        code:
          description: |
            - `other_lines`: there is text among the moves, or the text after them is not plain.
            - `stray_move`: something that was played may be no move of the answer.
            - `earlier_answer`: the text before the answer is not plain, and so might hold moves.
            - `peg_names`: the pegs' names do not say which is which.
            - `disk_numbers`: the disks count from 0, or from the largest.
            - `columns`: the moves' numbers and letters may mean something else, a step is out of turn, or
              a value is missing.
            - `endless`: the rest of the body was not read, after 64 MiB that came no nearer to a
              solution.
            - `from_to`: `from` and `to` were taken as places in the row, but are also the names that
              the body gives to other pegs.
          type: string
          enum: [other_lines, stray_move, earlier_answer, peg_names, disk_numbers, columns, endless, from_to]
        line:
          description: The first line that it concerns.
          type: integer
          minimum: 1
        detail:
          description: "`reason`, and then `remedy` as a query."
          type: string
        reason:
          description: What was assumed.
          type: string
        remedy:
          description: Settles it, by `assume`, `labels`, another notation, or another spelling of `from` and `to`.
          $ref: "#/components/schemas/Remedy"
    Remedy:
      description: |
        Parameters of `/verify` to set, to check the body as it may have been meant; or null. `from`
        and `to` are spelt so that they are no other peg's label, which may be as `B` or `02`.
      type: [object, "null"]
      additionalProperties: { type: string }
    Violation:
      description: The first of these that applies to an illegal move, else null.
      type: [string, "null"]
      enum:
        - no_such_peg
        - same_peg
        - empty_peg
        - wrong_disk
        - forbidden_by_rules
        - larger_on_smaller
        - null
    Mistake:
      description: A move that is illegal, or is a detour. Its pegs and disks are numbered from 1.
      type: object
      required: [move, line, column, violation, stacks, made, better]
      properties:
        move:
          description: Its number, from 1.
          $ref: "#/components/schemas/Count"
        line: { type: integer, minimum: 1 }
        column:
          description: Where its text begins, in characters from 1.
          type: integer
          minimum: 1
        violation: { $ref: "#/components/schemas/Violation" }
        stacks:
          description: The board before it.
          $ref: "#/components/schemas/Stacks"
        made:
          description: Null stands for what the body does not say and the board does not show.
          type: object
          required: [disk, from, to]
          properties:
            disk: { type: [integer, "null"] }
            from: { type: [integer, "null"] }
            to: { type: [integer, "null"] }
        better:
          description: |
            The next move of a shortest solution from that board. Null if the puzzle is solved
            there, or is too large to search.
          type: [object, "null"]
          required: [disk, from, to]
          properties:
            disk: { type: integer }
            from: { type: integer }
            to: { type: integer }
    Change:
      type: object
      required: [part]
      properties:
        part:
          description: |
            `disk` is right pegs under wrong disk numbers, and has no other member. `spare` is a
            spare peg that is the same in every call. `start` is a starting call that passes one
            peg twice.
          type: string
          enum: [base_case, first_call, move, second_call, order, disk, spare, start]
        found: { $ref: "#/components/schemas/Phrase" }
        wanted: { $ref: "#/components/schemas/Phrase" }
        size:
          description: What a call passes in place of n-1. Its pegs may be right.
          type: string
          enum: ["n-2", "n"]
        stop:
          description: A base case that does not return, or that is for n = 0. Its pegs may be right.
          type: string
          enum: [no_return, at_zero]
    Phrase:
      description: |
        The pegs that a call passes or a print names, or for `order` the lines that run after the
        base case. `peg_1` to `peg_3` are fixed pegs in place of a parameter. Empty for a base case
        that prints nothing.
      type: array
      items:
        type: string
        enum: [from, to, spare, peg_1, peg_2, peg_3, first_call, move, second_call]
    Problem:
      description: RFC 9457.
      type: object
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer }
        code:
          description: Only the proxy in `deploy/` sends `rate_limited`, with status 429.
          type: string
          enum:
            - missing_parameter
            - invalid_parameter
            - unknown_parameter
            - conflicting_parameters
            - malformed_body
            - malformed_request
            - not_found
            - method_not_allowed
            - precondition_failed
            - body_too_large
            - uri_too_long
            - unsupported_encoding
            - headers_too_large
            - range_not_satisfiable
            - too_many_moves
            - search_too_large
            - internal_error
            - busy
            - rate_limited
        parameter:
          description: The parameter at fault. Bytes other than visible ASCII are percent-encoded.
          type: string
        line:
          description: The line of the body at fault, from 1.
          type: integer
          minimum: 1
        reason:
          description: |
            The `detail` as a form would show it, with no parameter's name and no advice about curl.
            It comes with `malformed_body`, and with an invalid `template` or `labels`.
          type: string
        played:
          description: The legal moves before that line, if there were any.
          $ref: "#/components/schemas/Count"
        position:
          description: Where those moves led.
          $ref: "#/components/schemas/Position"
        detail:
          description: What is wrong and what to do next.
          type: string
