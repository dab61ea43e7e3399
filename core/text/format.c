#include "core/text/format.h"

#include "core/base/json.h"

#include <string.h>

#define PLAIN_TEXT "text/plain; charset=utf-8"

const format_info FORMATS[FORMAT_COUNT] = {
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

static size_t fill_pattern(const char *pattern, int from, int to, char *out) {
    size_t size = 0;
    for (; *pattern; pattern++) {
        if (*pattern == 'F' || *pattern == 'T') {
            out[size++] = (char)('0' + (*pattern == 'F' ? from : to));
        } else if (*pattern != 'D') {
            out[size++] = *pattern;
        }
    }
    out[size++] = '\n';
    return size;
}

bool format_moves_init(format_moves *moves, format_id format) {
    const format_info *info = &FORMATS[format];
    moves->format = info;
    moves->disk_at = info->names_disk ? strcspn(info->pattern, "D") : 0;
    for (int from = 1; from <= HANOI_MAX_PEGS; from++) {
        for (int to = 1; to <= HANOI_MAX_PEGS; to++) {
            char *text = moves->texts[from - 1][to - 1];
            size_t lead = (size_t)(stpcpy(text, info->separator) - text);
            size_t size = info->pattern ? fill_pattern(info->pattern, from, to, text + lead)
                                        : jsontext_write(json_pack("[ii]", from, to), text + lead,
                                                         FORMAT_MAX_MOVE - lead);
            if (size == 0) {
                return false;
            }
            moves->width = lead + size;
        }
    }
    return true;
}

size_t format_moves_width(const format_moves *moves, int disk) {
    int digits = 1 + (disk >= 10) + (disk >= 100) + (disk >= 1000);
    return moves->width + (moves->format->names_disk ? (size_t)digits : 0);
}

char *format_moves_write(const format_moves *moves, hanoi_task move, char *out) {
    const char *text = moves->texts[move.from - 1][move.to - 1];
    size_t digits = format_moves_width(moves, move.disk) - moves->width;
    out = mempcpy(out, text, moves->disk_at);
    int disk = move.disk;
    for (size_t i = digits; i > 0; i--, disk /= 10) {
        out[i - 1] = (char)('0' + disk % 10);
    }
    return mempcpy(out + digits, text + moves->disk_at, moves->width - moves->disk_at);
}
