/* The names that files and reports give to choices. Each list is in the order of its enum, and ends
 * with NULL. */
#ifndef SCENE_WORDS_H
#define SCENE_WORDS_H

extern const char *const VIEW_WORDS[];
extern const char *const TOPIC_WORDS[];
extern const char *const RULE_WORDS[];
extern const char *const PLACE_WORDS[];
/* From SLOT_TOPIC to SLOT_VIEWPOINT. */
extern const char *const OPTION_WORDS[];

#endif
