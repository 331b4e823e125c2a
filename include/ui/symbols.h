/* The project's own symbols, as text. SYMBOL_SOME_NAME is images/symbols/some_name.svg; run
 * `make fonts` after changing either. Each is one em square and centred on the capitals. */
#pragma once

#define SYMBOL_SPADE "\uE000"
#define SYMBOL_HEART "\uE001"
#define SYMBOL_CLUB "\uE002"
#define SYMBOL_DIAMOND "\uE003"
#define SYMBOL_ADD "\uE004"
#define SYMBOL_SUB "\uE005"
#define SYMBOL_MUL "\uE006"
#define SYMBOL_DIV "\uE007"
#define SYMBOL_NEW_CARDS "\uE008"
#define SYMBOL_RESET "\uE009"
#define SYMBOL_TICK "\uE00A"
#define SYMBOL_CROSS "\uE00B"
#define SYMBOL_STAR "\uE00C"
#define SYMBOL_TAP "\uE00D"
#define SYMBOL_ARROW "\uE00E"
#define SYMBOL_ARROW_EDGE "\uE00F"
