/* The few words that the reader knows, as page_find takes them. */
#ifndef CORE_READ_TERMS_H
#define CORE_READ_TERMS_H

#define TERMS_RIGHT_ARROW "-> => → ⇒ ⟶ ➔ ➜ ➡ rightarrow"
#define TERMS_LEFT_ARROW "<- <= ← ⇐ ⟵ ⬅ leftarrow"

/* What a program prints for a variable that has no value. */
#define TERMS_NO_VALUE "none null nil undefined nan"

#define TERMS_DISKS "disk disks disc discs ring rings"

/* How a prompt ends, or else the words before a list. */
#define TERMS_PROMPT_END ": ? = > - . ! [ ( { number n " TERMS_DISKS

/* Names that say a peg's role or its place. */
#define TERMS_SOURCE "source src start origin origen origem origine initial inicial 출발 시작 起始"
#define TERMS_TARGET "destination dest dst target goal end final destino ziel 도착 목표 目标"
#define TERMS_SPARE "spare auxiliary auxiliar aux helper temp tmp middle mid centre center"
#define TERMS_LEFT "left first 왼쪽 左"
#define TERMS_RIGHT "right third 오른쪽 右"

#endif
