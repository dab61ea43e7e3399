#include "core/text/format.h"

#include "core/base/json.h"

#include <string.h>

#define PLAIN_TEXT "text/plain; charset=utf-8"

const format_info READABLE_FORMATS[READABLE_COUNT] = {
    [FORMAT_JSON] = {"json", "application/json", NULL, "[1,3]", "[", ",", "]", false, false},
    [FORMAT_NDJSON] = {"ndjson", "application/x-ndjson", "{\"disk\":D,\"from\":F,\"to\":T}",
                       "{\"disk\":1,\"from\":1,\"to\":3}", "", "", "", false, true},
    [FORMAT_JUNGOL] = {"jungol", PLAIN_TEXT, "D : F -> T", "1 : 1 -> 3", "", "", "", false, true},
    [FORMAT_KOREAN] = {"korean", PLAIN_TEXT, "D번 원판을 F번 기둥에서 T번 기둥으로 이동",
                       "1번 원판을 1번 기둥에서 3번 기둥으로 이동", "", "", "", false, true},
    [FORMAT_ENGLISH] = {"english", PLAIN_TEXT, "Move disk D from peg F to peg T",
                        "Move disk 1 from peg 1 to peg 3", "", "", "", false, true},
    [FORMAT_BAEKJOON] = {"baekjoon", PLAIN_TEXT, "F T", "1 3", "", "", "", true, false},
};
