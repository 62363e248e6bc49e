#include "exhibits/split/narration.h"

#include "base/memory.h"
#include "exhibits/split/results.h"

static const char *const SPLIT_LISTING[] = {
    "measure every height",        "classify by the signs",      "sign rule: use N or -N",
    "start at the highest vertex", "walk back while h ≥ 0",      "walk on while h ≥ 0",
    "cut at both ends of the run", "the rest is the other piece"};

Listing split_listing(const Drawing *drawing) {
    static const int split_lines[] = {
        [HP_STEP_HEIGHT] = 0,  [HP_STEP_CLASSIFY] = 1,  [HP_STEP_SIGN_RULE] = 2,
        [HP_STEP_HIGHEST] = 3, [HP_STEP_WALK_BACK] = 4, [HP_STEP_STOP_BACK] = 4,
        [HP_STEP_WALK_ON] = 5, [HP_STEP_STOP_ON] = 5,   [HP_STEP_CUT] = 6,
        [HP_STEP_SHARE] = 6,   [HP_STEP_REST] = 7};
    const hp_trace *trace = &split_results(drawing)->answer.trace;
    return (Listing){
        SPLIT_LISTING, COUNT_OF(SPLIT_LISTING),
        split_lines[trace->steps[drawing->steps.shown ? drawing->steps.shown - 1 : 0].kind]};
}

const char *narrate_configuration(hp_configuration configuration) {
    static const char *const reasons[] = {
        [HP_SPLIT_BY_PLANE] = "there are heights of both signs",
        [HP_POSITIVE_SIDE_STRICT] = "every height is above 0",
        [HP_POSITIVE_SIDE_VERTEX] = "one point is at height 0, and the rest are above",
        [HP_POSITIVE_SIDE_EDGE] = "an edge is at height 0, and the rest is above",
        [HP_NEGATIVE_SIDE_STRICT] = "every height is below 0",
        [HP_NEGATIVE_SIDE_VERTEX] = "one point is at height 0, and the rest are below",
        [HP_NEGATIVE_SIDE_EDGE] = "an edge is at height 0, and the rest is below",
        [HP_COINCIDENT_WITH_PLANE] = "every height is exactly 0",
        [HP_INVALID_POLYGON] = "it is not a convex polygon"};
    return reasons[configuration];
}

static void add_factor(Buffer *text, hp_value value, const char *after) {
    buffer_format(text, "%s%s", number_factor(value, DIGITS).text, after);
}

static void narrate_height(const SplitResults *results, const hp_step *step, Buffer *text) {
    const hp_plane plane = cutter_plane(results->cutter);
    const hp_vec3 vertex = results->shape->points[step->from];
    const double coordinates[] = {vertex.x, vertex.y, vertex.z};
    const int axes = results->shape->spatial ? 3 : 2;
    hp_value normal[3], constant;
    hp_plane_values(&plane, normal, &constant);
    buffer_format(text, "V%zu is at height ", step->from);
    for (int i = 0; i < axes; i++) {
        add_factor(text, normal[i], "·");
        add_factor(text, hp_value_of(coordinates[i]), i + 1 < axes ? " + " : " - ");
    }
    add_factor(text, constant, " ");
    buffer_format(text, "%s, %s.", narrate_equals(number_signed(step->value, DIGITS)).text,
                  step->sign > 0   ? "on the positive side"
                  : step->sign < 0 ? "on the negative side"
                                   : "on neither side");
}

static void narrate_cut(const SplitResults *results, const hp_step *step, Buffer *text) {
    const hp_step *heights = results->answer.trace.steps;
    buffer_format(text, "From V%zu to V%zu the height is 0 at t = ", step->from, step->to);
    add_factor(text, heights[step->from].value, " / (");
    add_factor(text, heights[step->from].value, " - ");
    add_factor(text, heights[step->to].value, ") ");
    buffer_format(text, "%s, so X%d = %s joins both pieces.",
                  narrate_equals(number(step->value, DIGITS)).text, step == results->ends[1],
                  number_point(step->point, results->shape->spatial, DIGITS).text);
}

void split_narrate(const Drawing *drawing, Buffer *text) {
    const SplitResults *results = split_results(drawing);
    const hp_step *step = results->current;
    const bool turned = results->run_sign < 0;
    const char *way =
        step->kind == HP_STEP_WALK_BACK || step->kind == HP_STEP_STOP_BACK ? "back" : "on";
    const hp_configuration configuration = results->answer.split.configuration;
    switch (step->kind) {
    case HP_STEP_HEIGHT: narrate_height(results, step, text); break;
    case HP_STEP_CLASSIFY:
        buffer_format(text, "The configuration is %s, because %s.",
                      hp_configuration_name(configuration), narrate_configuration(configuration));
        break;
    case HP_STEP_SIGN_RULE:
        buffer_format(text,
                      "N's largest component, %c, is negative, so the walk uses -N and counts the "
                      "negative side as high: N and -N then make the same cut.",
                      (char)('x' + step->from));
        break;
    case HP_STEP_HIGHEST:
        buffer_format(text,
                      "V%zu is the highest vertex%s, so the run of the %s piece starts there.",
                      step->from, turned ? " for -N" : "", turned ? "negative" : "positive");
        break;
    case HP_STEP_WALK_BACK:
    case HP_STEP_WALK_ON:
        buffer_format(text, "Walking %s from V%zu, V%zu is %s, so it joins the run.", way,
                      step->from, step->to,
                      results->answer.trace.steps[step->to].sign ? "on the same side"
                                                                 : "at height 0");
        break;
    case HP_STEP_STOP_BACK:
    case HP_STEP_STOP_ON:
        buffer_format(text,
                      "Walking %s from V%zu, V%zu is on the other side, so the run ends at V%zu.",
                      way, step->from, step->to, step->from);
        break;
    case HP_STEP_CUT: narrate_cut(results, step, text); break;
    case HP_STEP_SHARE:
        buffer_format(
            text,
            "The run ends at V%zu, at height 0, so V%zu joins both pieces and no edge is cut.",
            step->from, step->from);
        break;
    default:
        buffer_format(text, "What the run left out makes the %s piece%s.",
                      turned ? "positive" : "negative",
                      turned ? ", now that the sign rule's swap is undone" : "");
        break;
    }
}
