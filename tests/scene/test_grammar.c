/* The notations in which people write points and lines. */
#include "explain/report.h"
#include "support/scenes.h"
#include "support/typed.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text, *outcome;
} Case;

static void assert_reads_as(const char *text, const char *tidy) {
    Scene scene = parsed(text), expected = parsed(tidy);
    Buffer saved = {0};
    scene_write(VOCABULARY, &scene, &saved);
    Scene again = parsed(buffer_text(&saved));
    const bool is_kept = scene_same_geometry(&scene, &again);
    forget_names(&scene);
    if (!is_kept || !scene_same_geometry(&scene, &expected))
        fail_msg("%s\nwas read as\n%s", text, buffer_text(&saved));
    buffer_free(&saved);
    scene_free(&scene);
    scene_free(&again);
    scene_free(&expected);
}

static void assert_examples_hold(const char *path) {
    Typed examples[MOST_TYPED];
    for (size_t i = 0, count = typed_examples(path, examples); i < count; i++)
        if (*examples[i].same_as)
            assert_reads_as(examples[i].typed, examples[i].same_as);
        else
            assert_text_refused(examples[i].typed, examples[i].refused);
}

TEST(every_example_holds) {
    assert_examples_hold("tests/scene/typed.jsonl");
    assert_examples_hold("tests/scene/pasted.jsonl");
}

TEST(one_triangle_in_many_notations) {
    static const char *const FORMS[] = {
        "(0, 0) (4.5, 0) (1, -3)",
        "[\n {\n  \"y\": 0,\n  \"x\": 0\n },\n {x: 4.5, y: 0},\n {'y': -3, 'x': 1}\n]\n",
        "[\r\n [\r\n  0,\r\n  0\r\n ],\r\n [4.5, 0], # B\r\n [1, -3],\r\n]",
        "{\"corners\": [[0, 0], [4.5, 0], [1, -3]]}",
        "triangle = [(0, 0),\n            (9/2, 0),\n            (1, -3)]",
        "pts = np.array([[ 0. ,  0. ],\n  [ 4.5,  0. ],\n  [ 1. , -3. ]])",
        "[[ 0.   0. ]\n [ 4.5  0. ]\n [ 1.  -3. ]]",
        "static const float v[3][2] = {{0, 0}, {4.5F, 0}, {1, -3}};",
        "std::vector<Point> corners = {{0, 0}, {4.5, 0}, {1, -3}};",
        "(hp_vec2){.x = 0, .y = 0}, (hp_vec2){.y = 0, .x = 4.5}, (hp_vec2){1, -3}",
        "new Vector2[] { new Vector2(0, 0), new Vector2(4.5f, 0), new(1, -3) }",
        "glm::vec2 a(0, 0);\nglm::vec2 b(4.5, 0);\nglm::vec2 c = glm::vec2(1, -3);",
        "Point(0, 0)\nPoint(4.5, 0)\nPoint(x=1, y=-3)",
        "Point2f(0, 0), Point2f(4.5, 0), Point2f(1, -3)",
        "X(0; 0), Y(4,5; 0), Z(1; \u22123)",
        "P1 = 0, 0 P2 = 4.5, 0 P3 = 1, -3",
        "A\t0\t0\nB\t4,5\t0\nC\t1\t-3\n",
        "A,0,0\nB,4.5,0\nC,1,-3",
        "x=0 y=0\nx=4.5 y=0\nx=1 y=-3",
        "0 0, 4.5 0, 1 -3",
        "0,0 4.5,0 1,-3",
        "points=\"0,0 4.5,0 1,-3\"",
        "\"0\",\"0\"\n\"4.5\",\"0\"\n\"1\",\"-3\"",
        "[0 0; 4.5 0; 1 -3]",
        "TRIANGLE ((0 0,4.5 0,\n1 -3,0 0))",
        "# corners\n\n0;0\n4.5;0\n;\n1;-3\n\n# end",
        "triangle\n0 0\n4.5 0\n1 -3\noption pinned",
        "triangle:\n  x, y\n  0, 0\n  4.5, 0\n  1, -3",
        "\uFEFF\"name\",\"Y\",\"X\"\r\n\"a, b\",0,0\r\n,,\r\nc,0,\"4,5\"\r\n,-3,1\r\n",
        "Point;x (cm);y (cm)\n1;0;0\n2;4,5;0\n3;1;-3",
        "point,x,y\n1,0,0\n2,4.5,0\n3,1,-3",
        "\tx\ty\n0\t0\t0\n1\t4.5\t0\n2\t1\t-3",
        "id   x    y\n1    0    0\n2    4.5  0 \n3    1   -3",
        "| x | y |\n|---|--:|\n| 0 | 0 |\n| 4.5 | 0 |\n| 1 | -3 |",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_reads_as(FORMS[i], "triangle (0, 0) (4.5, 0) (1, -3)");
}

TEST(text_with_no_keyword_goes_by_its_counts) {
    static const Case CASES[] = {
        {"1.5, 2", "probe (1.5, 2)"},
        {"P(0, 0) Q(4, 0) R(4, 4) S(0, 4)", "polygon (0, 0) (4, 0) (4, 4) (0, 4)"},
        {"p = [(0, 0), (4, 0), (4, 4), (0, 4)]", "polygon (0, 0) (4, 0) (4, 4) (0, 4)"},
        {"x = 1, y = 2, z = 3", "probe (1, 2, 3)"},
        {"X = (1, 2)", "probe (1, 2)"},
        {"POINT Z (1 2 3)", "probe (1, 2, 3)"},
        {"Point (1, 2)\nLine (0, 0) (1, 1)", "probe (1, 2)\nline (0, 0) (1, 1)"},
        {"0,0 4,1", "line (0, 0) (4, 1)"},
        {"x,y,z\n1,0,0\n2,4,0\n3,1,3", "triangle (1, 0, 0) (2, 4, 0) (3, 1, 3)"},
        {"0 0 1, 4 0 1, 4 4 2, 0 4 2", "polygon (0, 0, 1) (4, 0, 1) (4, 4, 2) (0, 4, 2)"},
        {"g: y - 1 = 2(x - 3)", "line (0, -5) (1, -3)"},
        {"2x - 1 = y", "line (0, -1) (-1, -3)"},
        {"y = -1/2x + 0.25", "line (0, 0.25) (1, -0.25)"},
        {"2*x + 3*y == 1", "line (-2.5, 2) (0.5, 0)"},
        {"3x + 7y = 1", "line (-2, 1) (5, -2)"},
        {"5y = x + 1", "line (-6, -1) (-1, 0)"},
        {"3x = 1", "line (1/3, 3) (1/3, 0)"},
        {"y = 2x + 0.1", "line (0, 0.1) (1, 2.1)"},
        {"y = x/2/3", "line (0, 0) (1, 1/6)"},
        {"x + 0.0001y = 0.5", "line (0.4999, 1) (0.5, 0)"},
        {"y = 10000000000000001/1", "line (0, 10000000000000001/1) (1, 10000000000000001/1)"},
        {"z = 3", "plane (0, 0, 1) 3"},
        {"plane 0.1x + y/4 = 0.3", "plane (0.1, 0.25, 0) 0.3"},
        {"plane n = [0 0 2], 1/2", "plane (0, 0, 2) 0.5"},
        {"x = [0, 4, 1]\ny = [0, 0, 3]\nz = [1, 1, 1]", "triangle (0, 0, 1) (4, 0, 1) (1, 3, 1)"},
        {"xs = (0, 4)\nys = (1, 3)", "line (0, 1) (4, 3)"},
        {"a = (0, 0)\nb = (4, 0)\nc = (1, 3)\np = (1, 1)",
         "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"name,x,y\nP,1,1\nA,0,0\nB,4,0\nC,1,3", "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"SRID=4326;POLYGON((0 0, 1 0, 0 1, 0 0))", "polygon (0, 0) (1, 0) (0, 1) (0, 0)"},
        {"{\"type\": \"Point\", \"coordinates\": [1, 2]}", "probe (1, 2)"},
        {"{{0, 0}, // A\n{4, 0}}", "line (0, 0) (4, 0)"},
        {"float v[] = {0,0, 4,0, 1,3};", "triangle (0, 0) (4, 0) (1, 3)"},
        {"POLYGON M ((0 0 5, 1 0 6, 0 1 7, 0 0 5))", "polygon (0, 0) (1, 0) (0, 1) (0, 0)"},
        {"{\"a\": [[0, 0], [1, 0], [0, 1]], \"p\": [1, 1]}",
         "triangle (0, 0) (1, 0) (0, 1)\nprobe (1, 1)"},
        {"[0, 0, 4, 0, 1, 3]", "triangle (0, 0) (4, 0) (1, 3)"},
        {"n,x,y\nA,0,0\n#2,4,0\nC,1,3", "triangle (0, 0) (4, 0) (1, 3)"},
        {"y = 2x # a comment\n(1, 2)", "line y = 2x\nprobe (1, 2)"},
        {"y = x\ny = 2x", "line y = x\nline y = 2x"},
        {"y >= 2x", "line y = 2x"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_reads_as(CASES[i].text, CASES[i].outcome);
}

TEST(what_could_be_misread_is_refused) {
    static const Case CASES[] = {
        {"x\t0\t4\ny\t1\t3", "one coordinate of several points"},
        {"MULTIPOLYGON (((0 0, 1 0, 0 1, 0 0)))", "\"MULTIPOLYGON\" means a second list"},
        {"MULTIPOINT ((0 0), (1 1))", "a second list"},
        {"[[1, 1], [[0, 0], [1, 0]]]", "a second list"},
        {"{\"lat\": 1, \"lon\": 2}", "unknown word \"lat\""},
        {"Vector2.FromPolar(1, 30)", "unknown word"},
        {"m 1,1 4,0 1,3", "mixed separators"},
        {"M 0 0 l 4 0 l 1 3", "unknown word \"l\""},
        {"- 1, 2\n- 3, 4", "a bullet"},
        {"(1 000, 2 000)", "thousands"},
        {"(1\u202F500, 2\u202F500)", "thousands"},
        {"1 1/2, 2 3/4", "a mixed number"},
        {"1.500\t2,5", "one kind of decimal mark"},
        {"0\t0\n1,250\t2", ":2: \"1,250\" has a decimal comma, or thousands"},
        {"0;0\n4,5;0\n1;3", ":2: \"4,5;0\" may be rows of a matrix, or decimal commas"},
        {"1,5 2,5\n3,5 4,5", "decimal comma"},
        {"probe 1,5 2,5", "no decimal comma"},
        {"0,0\r\n\r\n4,0\r\n1,,3", ":4: found \",3\""},
        {"0,0\n4,0\n1,3,5", ":3: the triangle mixes 2D and 3D"},
        {"3\n0 0\n4 0\n1 3", "has 1 coordinate"},
        {"(1, 2]", "a closing bracket, )"},
        {"(1, 2) 3, 4", "a point in brackets"},
        {"(y = 1, 2)", "a number with no name"},
        {"(x = 1, z = 2)", "both x and y"},
        {"(3-1, 2)", "arithmetic"},
        {"(1/2/3, 2)", "arithmetic"},
        {"(2cm, 3cm)", "unknown word \"cm\""},
        {"(1e300/1e-300, 0)", "is not finite"},
        {"x,y\n0,0\n4,5,0", ":3: the row has 3 cells; expected 2"},
        {"x,y,z\n0,0,1\n4,5,", ":3: an empty cell"},
        {"x;y\n1.500;0\n2,5;1", ":3: \"2,5\" has another decimal mark"},
        {"x,y,x,y\n0,0,1,1", "names a coordinate twice"},
        {"x,y\n1 000,2", "is not one number"},
        {"name,x,y\nA,0,0\nB,4,1\nTotal,4,1", ":4: \"Total\" is a summary"},
        {"#DIV/0!\t0\n4\t0\n1\t3", ":1: \"#DIV/0!\" is a spreadsheet's error"},
        {"polygon\n0,0,#N/A\n4,0,#N/A", ":2: \"#N/A\" is a spreadsheet's error"},
        {"\"1,5\",\"2,5\"", "one number in the quotes"},
        {"lon,lat\n1,2", "a header with x and y"},
        {"0 0\n1 \xa0 1", ":2: the byte 0xA0"},
        {"triangle [(0, 0),\n(1, 0),\n(0, 1)]\nview side", ":4: unknown view"},
        {"polygon [(0, 0), (1, 0)\nprobe (1, 1)", ":1: the line ends too soon"},
        {"triangle (0, 0) (4, 0) (1, 3) (1, 1)", "has 4 points; expected 3"},
        {"[[[[[[[[[1, 2]]]]]]]]]", "too many brackets"},
        {"plane\n(0, 0, 1) 2 # a comment\n3", ":3: found \"3\""},
        {"xy = 1", "not linear"},
        {"y = 1/x", "not linear"},
        {"y = x²", "not linear"},
        {"y = x2", "unknown word \"x2\""},
        {"y = mx + b", "unknown word \"mx\""},
        {"y = 1,5x", "a decimal comma"},
        {"y = 1 1/2x", "found \"1/2x\""},
        {"y = x/0", "division by zero"},
        {"x + 1 = x", "no direction"},
        {"line x + z = 1", "has z"},
        {"y = 1e300*1e300*1e300x", "out of range"},
        {"1e-300x = 1e300", "out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_text_refused(CASES[i].text, CASES[i].outcome);
}

TEST(what_surrounds_a_list_is_skipped) {
    static const char *const FORMS[] = {
        "$1 = std::vector of length 3, capacity 4 = {{x=0, y=0}, {x=4, y=0}, {x=1, y=3}}",
        "(vector<Point>) t = size=3 {\n[0] = (x=0, y=0)\n[1] = (x=4, y=0)\n[2] = (x=1, y=3)\n}",
        "0: {x: 0, y: 0}\n1: {x: 4, y: 0}\n2: {x: 1, y: 3}",
        "[0]\t{x=0.00000000 y=0.00000000 }\n[1]\t{x=4.0 y=0.0 }\n[2]\t{x=1.0 y=3.0 }",
        "let tri: [(f64, f64); 3] = [(0.0, 0.0), (4.0, 0.0), (1.0, 3.0)];",
        "let t = vec![Point { x: 0., y: 0. }, Point { x: 4, y: 0 }, Point { x: 1, y: 3 }];",
        "let t = &[Vec2::new(0.0_f32, 0.0), Vec2::new(4.0, 0.0), Vec2::new(1.0, 3.0)];",
        "float[3][2] t = {{0, 0}, {4, 0}, {1, 3}};",
        "A:,0,0\nB:,4,0\nC:,1,3",
        "tri := [][]float64{{0, 0}, {4, 0}, {1, 3}}",
        "var t = new double[3,2] {{0, 0}, {4, 0}, {1, 3}};",
        "std::array<std::array<double, 2>, 3> t = {{{0, 0}, {4, 0}, {1, 3}}};",
        "List.of(new Point2D.Double(0, 0), new Point2D.Double(4, 0), new Point2D.Double(1, 3))",
        "const tri: Point[] = [{x: 0, y: 0}, {x: 4, y: 0}, {x: 1, y: 3}];",
        "tensor([[0., 0.], [4., 0.], [1., 3.]], device='cuda:0', dtype=torch.float64)",
        "import numpy as np\npts = np.array([[0,0],[4,0],[1,3]], np.int32)",
        "x <- c(0, 4, 1)\ny <- c(0, 0, 3)",
        "{\"y\": [0,0,3], \"x\": [0,4,1]}",
        "px = np.array([0,4,1]); py = np.array([0,0,3])",
        "<polygon points=\"0,0 4,0 1,3\" fill=\"red\"/>",
        "<0, 0>, <4, 0>, <1, 3>",
        "triangle <0,0> <4,0> <1,3>",
        "$A(0,0)$, $B(4,0)$ and $C(1,3)$",
        "- x: 0\n  y: 0\n- x: 4\n  y: 0\n- x: 1\n  y: 3",
        "[\n0,\n0,\n4,\n0,\n1,\n3\n]",
        "np.array([0,0,4,0,1,3]).reshape(3,2)",
        "np.array([0,0,4,0,1,3], np.int32).reshape(3,-1)",
        "Exercise 3\n\nx,y\n0,0\n4,0\n1,3",
        "Triangle corners,\nOn 2024-01-05 (cm),\nx,y\n0,0 # O\n# note, this\n4,0\n1,3 # end",
        "Points with x and y\nx y\n0 0\n4 0\n1 3",
        "# x and y are in cm\n0 0\n4 0\n1 3",
        "# x, y\n(0,0)\n(4,0)\n(1,3)",
        "  x y\na 0 0\nb 4 0\nc 1 3",
        "A(0,0) B(4,0) C(1,3) A(0,0)",
        "/* tri */ {{0,0},{4,0},{1,3}} // end",
        "x,y\n0,0\n,\n4,0\n1,3\n,\n,",
        "triangle\n\tx,y\n\t0,0\n\t4,0\n\t1,3",
        "triangle0 0, 4 0, 1 3",
        "x y\n0 0 0\n1 4 0\n2 1 3",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_reads_as(FORMS[i], "triangle (0, 0) (4, 0) (1, 3)");
}

TEST(lists_rows_and_names_say_what_is_meant) {
    static const Case CASES[] = {
        {"{\"type\":\"FeatureCollection\",\"features\":[{\"type\":\"Feature\",\"bbox\":[0,0,4,3],"
         "\"properties\":{\"name\":\"Lot #3 "
         "(north\",\"x\":1,\"y\":2,\"url\":\"http://a/"
         "b\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[4,0],[1,3],[0,0]]]}},{"
         "\"type\":\"Feature\",\"properties\":null,\"geometry\":{\"type\":\"Point\","
         "\"coordinates\":[1,1]}}]}",
         "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"x = [0,4,1]\ny = [0,0,3]\np = (1,1)", "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"tri = [(0,0),(4,0),(1,3)]\npoint = (1,1)", "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"{\"id\": 7, \"tri\": [[0,0],[4,0],[1,3]], \"p\": [1,1]}",
         "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"triangle (0, 0) (4, 0) (1, 3)\n(1, 1)", "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"x,y\n0,0\n4,0\n1,3\nprobe (1, 1)", "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"a = (0,0), (4,0), (1,3)\nb = (0,0), (5,1), (4,6), (-1,4)",
         "triangle (0, 0) (4, 0) (1, 3)\npolygon (0, 0) (5, 1) (4, 6) (-1, 4)"},
        {"[[[0,0],[4,0],[1,3]], [[1,2],[9,3],[4,7]]]",
         "triangle (0, 0) (4, 0) (1, 3)\ntriangle (1, 2) (9, 3) (4, 7)"},
        {"0 0, 4 0, 1 3\n1 2, 9 3, 4 7",
         "triangle (0, 0) (4, 0) (1, 3)\ntriangle (1, 2) (9, 3) (4, 7)"},
        {"(0,0), (4,0), (5,1),\n(4,6), (2,7), (0,4)", "polygon 0 0, 4 0, 5 1, 4 6, 2 7, 0 4"},
        {"triangle 0 0 1 4 0 1 1 3 1", "triangle (0, 0, 1) (4, 0, 1) (1, 3, 1)"},
        {"{0,0,0, 4,0,0, 1,3,0, 2,2,0}", "polygon 0 0 0, 4 0 0, 1 3 0, 2 2 0"},
        {"ink,n,x,y\nred,A,0,0\nred,B,4,0\nred,C,1,3\nblue,P,1,1",
         "triangle (0, 0) (4, 0) (1, 3)\nprobe (1, 1)"},
        {"point m (1 1 7)", "probe (1, 1)"},
        {"POINT ZM (1 2 3 4)", "probe (1, 2, 3)"},
        {"probe M(1, 1, 7)", "probe (1, 1, 7)"},
        {"x = 1\ny = 2", "probe (1, 2)"},
        {"x = 1\ny = 2, z = 3", "probe (1, 2, 3)"},
        {"name,x,y\nA,0,0\nB,4,0\nD,0,3\nC,4,3", "polygon 0 0, 4 0, 0 3, 4 3"},
        {"Segment2D(Point2D(0, 1), Point2D(4, 3))", "line (0, 1) (4, 3)"},
        {"window min = (0, 0), max = (4, 3)", "window (0, 0) (4, 3)"},
        {"new List<Vector2> { new Vector2(0, 1), new Vector2(4, 3) }", "line (0, 1) (4, 3)"},
        {"window Rect((0, 0), (4, 3))", "window (0, 0) (4, 3)"},
        {"x = (-1,8 | -3,6)", "probe (-1.8, -3.6)"},
        {"triangle X = (0,0) Y = (4,0) Z = (0,3)", "triangle (0, 0) (4, 0) (0, 3)"},
        {"x,y\nnp.float64(0.5),np.int64(2)", "probe (0.5, 2)"},
        {"0,125\t0\n4,5\t0", "line (0.125, 0) (4.5, 0)"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_reads_as(CASES[i].text, CASES[i].outcome);
}

TEST(an_inequality_is_positive_where_it_is_true) {
    static const Case CASES[] = {
        {"line 3x + y <= 9", "line 9 = 3x + y"},
        {"3x + y \\le 9", "line 9 = 3x + y"},
        {"line 3 <= x <= 7", "line x = 3\nline 7 = x"},
        {"7 > x > 3", "line 7 = x\nline x = 3"},
        {"x >= 0, y ≥ 0 and x + y < 4", "line x = 0\nline y = 0\nline 4 = x + y"},
        {"x = 0\ny = 0\nx + y = 4", "line x = 0\nline y = 0\nline x + y = 4"},
        {"plane z ≥ -2", "plane (0, 0, 1) -2"},
        {"z < 2", "plane (0, 0, -1) -2"},
        {"y=-\\frac{1}{2}x+1", "line y = 1 - 0.5x"},
        {"plane through (1, 0, 0) normal (1, 0, -1)", "plane (1, 0, -1) 1"},
        {"plane normal (1, 0, -1) through (3, 5, 1)", "plane (1, 0, -1) 2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_reads_as(CASES[i].text, CASES[i].outcome);
}

TEST(what_changes_the_numbers_is_not_skipped) {
    static const Case CASES[] = {
        {"{\"type\":\"LineString\",\"coordinates\":[[0,0],[4,0],[1,3]]}", "the line has 3 points"},
        {"{\"type\":\"MultiPoint\",\"coordinates\":[[0,0],[4,0]]}", "a second list"},
        {"<MULTIPOINT Z (0 0 1, 4 0 1, 1 3 1)>", "a second list"},
        {"[[[0,0],[9,0],[9,9],[0,9]], [[2,2],[3,2],[3,3]]]", "a hole"},
        {"p = f([(0,0),(9,0),(9,9)], holes=[[(5,2),(6,2),(6,3)]])", "a hole"},
        {"np.array([[0,4,1],[0,0,3]]).T", "unknown word"},
        {"-np.array([[0,0],[4,0],[1,3]])", "arithmetic"},
        {"np.array([0,0,0,4,0,0,1,3,0,1,1,1]).reshape(-1,3)", "in another way"},
        {"[[0,0],[4,0],...,[1,3],[2,2]]", "found \"...\""},
        {"Rect(0, 0, 4, 3)", "a box"},
        {"cv::Rect_<float> r(0, 0, 4, 3)", "a box"},
        {"Bbox([[0.0, 0.0], [6.0, 4.0]])", "a box"},
        {"{X=10,Y=20,Width=30,Height=40}", "\"Width=30\" may be about a box"},
        {"Center: (4, 3), Extents: (2, 1)", "a box"},
        {"$1 = {origin = {x = 1, y = 2}, dir = {x = 3, y = 1}}", "or a direction"},
        {"{a: (1,2,0), b: (7,1,0), c: (4,6,0), normal: (0,0,1)}", "or a direction"},
        {"matrix(c(1, 7, 4, 2, 1, 6), ncol = 2)", "unknown word \"matrix\""},
        {"{-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}", "points in space"},
        {"v 1 2 0\nv 7 1 0\nv 4 6 0\nf 1 2 3", ":4: \"f 1\" may be an OBJ file's face"},
        {"triangle x = (0,0) y = (4,0) z = (0,3)", "a point named z, or the z of each point"},
        {"triangle x = (0,0,1) y = (4,0,1) z = (0,3,1)", "a point named z"},
        {"corner <1, 2>\ntri = [(0,0),(4,0),(1,3)]", "a point in brackets"},
        {"corner, 0, 0\nB = (4, 0)\nC = (1, 3)", "a point in brackets"},
        {"(np.int64(2.7), 1)", "unknown word \"np.int64\""},
        {"Is (3, 3) inside?", "or nothing but points, equations, or a table"},
        {"[(1,2,3,1), (4,5,6,1)]", "has 4 coordinates"},
        {"A=(0,0) B=None C=(1,3) D=(3,3)", "\"None\""},
        {"{a: (0,0), b: null, c: (1,3)}", "\"null\""},
        {"{x: 1, y: 2, z: null}", "\"null\""},
        {"x=1, y=2, x2=3, y2=4", "no name"},
        {"x = 2π y = 3", "\"π\""},
        {"p += (1, 2)", "found \"+=\""},
        {"1,5, 2,5", "a decimal comma"},
        {"(1:2, 3:4)", "a number"},
        {"x = [0,4,1]", "one coordinate of several"},
        {"x = [0,4,1]\ny = [0,0]", "longer or shorter"},
        {"x = [0,5, 4,5]\ny = [1,5, 2,5]", "decimal comma"},
        {"3 <= x >= 7", "both < and >"},
        {"y = 4//2", "found \"/2\""},
        {"x,y\n0,0\n#4,0\n1,3", ":3: \"#4\" may be a row or a comment"},
        {"n,x,y\na,0,0\nb,4,0\nc,1,3\n合计,5,3", "a total"},
        {"x y\n0 0 1\n4 0 1\n1 3 1", ":3: the row has 3 cells"},
        {"0,0\n4,0\n#N/A,3", "a spreadsheet's error"},
        {"window (0,0) (4,0) (4,4)\n(0,4)", "a point starts the line"},
        {"text a\n(1, 2)", "their keyword again"},
        {"tri = [(0,0),(4,0),(1,3)]\nprobe (1,1)", "unknown word \"tri\""},
        {"array([[1., 2.], [7., 1.]])\nline y = 1", "put a keyword before a list"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_text_refused(CASES[i].text, CASES[i].outcome);
}

TEST(names_are_kept_and_saved) {
    Scene scene = parsed("triangle v0(0,0) top = (8,0) C'(2,6)\nline near: y = 1\n"
                         "n,x,y\nα,0,0\nb,1,0\nc,0,1\npolygon a(0,0) (1,0) c(0,1)");
    assert_saves_as(&scene, "halfplane 3\ntriangle v0(0, 0) top = (8, 0) C'(2, 6)\n"
                            "line near: (0, 1) (1, 1)\ntriangle α(0, 0) b(1, 0) c(0, 1)\n"
                            "# Names as written: a, c\npolygon (0, 0) (1, 0) (0, 1)\n");
    scene_free(&scene);
}

TEST(the_report_begins_with_what_was_read_without_keywords) {
    static const Case CASES[] = {
        {"A(0,0) B(4,0) C(1,3) P(1,1)", "a, read as a 2D triangle and a probe\n"},
        {"0,0,4,0,1,3\n1,2,9,3,4,7\n0 < x < 1", "a, read as 2 triangles and 2 lines\n"},
        {"triangle (0,0) (4,0) (1,3)", "a\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene scene = parsed(CASES[i].text);
        Buffer report = {0};
        report_write_text(&scene, "a", &report);
        assert_memory_equal(buffer_text(&report), CASES[i].outcome, strlen(CASES[i].outcome));
        buffer_free(&report);
        scene_free(&scene);
    }
}

static int side_of_line(const Scene *scene, int x, int y) {
    return cross_sign(scene->half_spaces->q, scene->half_spaces->r, vector_whole(x, y, 0));
}

TEST(a_line_through_whole_points_keeps_them_and_its_coefficients) {
    Random random = {12};
    for (int round = 0; round < 2000; round++) {
        const int size = round % 2 ? 9 : 9999;
        const int a = random_int(&random, -size, size), b = random_int(&random, -size, size);
        const int x = random_int(&random, -size, size), y = random_int(&random, -size, size);
        if (a == 0 && b == 0)
            continue;
        char text[80];
        snprintf(text, sizeof text, "%dx + %dy = %d", a, b, a * x + b * y);
        Scene scene = parsed(text);
        const HalfSpace *line = scene_cutter(&scene);
        assert_true(vector_equal(line->plane.normal, vector_whole(a, b, 0)));
        assert_true(number_is_double(line->q.x) && number_is_double(line->q.y));
        assert_int_equal(side_of_line(&scene, x, y), 0);
        assert_int_equal(side_of_line(&scene, x + a, y + b), 1);
        scene_free(&scene);
    }
}

TEST(any_equation_is_exact_and_keeps_its_coefficients) {
    Random random = {13};
    for (int round = 0; round < 2000; round++) {
        const int a = random_int(&random, -99, 99), b = random_int(&random, -9, 9);
        const int c = random_int(&random, -999, 999), below = random_int(&random, 1, 9);
        if (a == 0 && b == 0)
            continue;
        char text[80];
        snprintf(text, sizeof text, "%.1fx + %dy/%d = %.2f", a / 10.0, b, below, c / 100.0);
        Scene scene = parsed(text);
        const Plane *plane = &scene_cutter(&scene)->plane;
        assert_true(number_equal(plane->normal.x, number_fraction(a, 10)));
        assert_true(number_equal(plane->normal.y, number_fraction(b, below)));
        assert_true(number_equal(plane->constant, number_fraction(c, 100)));
        scene_free(&scene);
    }
}

TEST(saving_tidies_the_notation_and_keeps_the_comments) {
    Scene scene =
        parsed("# top\ntriangle [\n [0, 0], # A\n [4, 0], [1, 3]] # all\n\nPOINT (1 1)\n");
    assert_saves_as(
        &scene, "halfplane 3\n# top\n# A\ntriangle (0, 0) (4, 0) (1, 3) # all\n\nprobe (1, 1)\n");
    scene_free(&scene);
}

TEST(rows_are_limited_like_any_points) {
    for (int has_header = 0; has_header < 2; has_header++) {
        Buffer text = {0};
        buffer_add(&text, has_header ? "x\ty\tz\n" : "");
        for (int i = 0; i < SCENE_POINT_LIMIT; i++)
            buffer_add(&text, "1,5\t2,5\t3,5\n");
        Scene scene = parsed(buffer_text(&text));
        assert_int_equal(scene_point_count(&scene), SCENE_POINT_LIMIT);
        buffer_add(&text, "1\t2\t3");
        assert_text_refused(buffer_text(&text), "too many points");
        scene_free(&scene);
        buffer_free(&text);
    }
}

TEST(junk_is_refused_without_reading_it_all) {
    Buffer text = {0};
    for (int i = 0; i < 60000; i++)
        buffer_add(&text, "ab\n");
    assert_text_refused(buffer_text(&text), ":50001: too much text without a number");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_holds),
        cmocka_unit_test(one_triangle_in_many_notations),
        cmocka_unit_test(text_with_no_keyword_goes_by_its_counts),
        cmocka_unit_test(what_could_be_misread_is_refused),
        cmocka_unit_test(what_surrounds_a_list_is_skipped),
        cmocka_unit_test(lists_rows_and_names_say_what_is_meant),
        cmocka_unit_test(an_inequality_is_positive_where_it_is_true),
        cmocka_unit_test(what_changes_the_numbers_is_not_skipped),
        cmocka_unit_test(names_are_kept_and_saved),
        cmocka_unit_test(the_report_begins_with_what_was_read_without_keywords),
        cmocka_unit_test(a_line_through_whole_points_keeps_them_and_its_coefficients),
        cmocka_unit_test(any_equation_is_exact_and_keeps_its_coefficients),
        cmocka_unit_test(saving_tidies_the_notation_and_keeps_the_comments),
        cmocka_unit_test(rows_are_limited_like_any_points),
        cmocka_unit_test(junk_is_refused_without_reading_it_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
