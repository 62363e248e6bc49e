#include "exhibits/narration.h"

void narration_free(Narration *narration) {
    buffer_free(&narration->remark);
}

LineValue value_of_sign(int sign) {
    return (LineValue){phrase_of("%s", sign > 0 ? "+1" : sign < 0 ? "-1" : "0"), sign};
}

LineValue value_of_truth(bool truth) {
    return (LineValue){phrase_of("%s", truth ? "true" : "false"), 0};
}
