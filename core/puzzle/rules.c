#include "core/puzzle/rules.h"

const char *const HANOI_RULE_NAMES[HANOI_RULES_COUNT] = {"classic", "adjacent", "cyclic", "star"};
