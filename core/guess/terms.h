/* The words that only a guess needs, as page_find takes them. */
#ifndef CORE_GUESS_TERMS_H
#define CORE_GUESS_TERMS_H

#include "core/read/page.h"
#include "core/read/terms.h"

/* What stands between a move's pegs, when the source comes first and when it comes second. */
#define TERMS_FORWARD                                                                              \
    TERMS_RIGHT_ARROW " > to target destination onto into nach para vers al на 到 至 에서 から"
#define TERMS_BACKWARD TERMS_LEFT_ARROW " from " TERMS_SOURCE

#define TERMS_DISK                                                                                 \
    "disk disc ring plate disco disque anneau aro anillo scheibe диск кольцо 盘 盘子 盤 원판 원반"

#define TERMS_STEP "step schritt paso passo étape шаг"

#define TERMS_ROLE TERMS_SOURCE " " TERMS_TARGET " " TERMS_SPARE " " TERMS_LEFT " " TERMS_RIGHT

/* Whether the words before a slot call it a disk, as in "disk no. 3". */
bool terms_call_disk(const page_t *page, const slot_t *slot);

/* Whether a slot is the 1 of "move 1 disk". */
bool terms_count_one_disk(const page_t *page, const slot_t *slot);

/* Whether a slot that never varies could be a faulty program's disk: any other number, or the
 * letter of "disk {n}". */
bool terms_may_be_disk(const page_t *page, const slot_t *slot);

#endif
