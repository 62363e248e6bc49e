/* CGAL's test of a point against a triangle, and its exact intersection of a triangle with a box,
 * behind a C interface, for geometry.c to time. */
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include <utility>
#include <vector>

#include "geometry.h"

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

struct CgalProbes {
    std::vector<std::pair<Kernel::Triangle_2, Kernel::Point_2>> list;
};

static Kernel::Point_2 point(hp_vec2 p) {
    return {p.x, p.y};
}

CgalProbes *cgal_prepare(const Probe *probes, size_t count) {
    auto *prepared = new CgalProbes;
    for (size_t i = 0; i < count; i++) {
        const hp_vec2 *corners = probes[i].triangle.corners;
        const Kernel::Triangle_2 triangle(point(corners[0]), point(corners[1]), point(corners[2]));
        prepared->list.emplace_back(triangle, point(probes[i].p));
    }
    return prepared;
}

size_t cgal_count_contained(const CgalProbes *probes) {
    size_t contained = 0;
    for (const auto &[triangle, p] : probes->list)
        contained += static_cast<size_t>(triangle.bounded_side(p) != CGAL::ON_UNBOUNDED_SIDE);
    return contained;
}

void cgal_free(CgalProbes *probes) {
    delete probes;
}

using Exact = CGAL::Exact_predicates_exact_constructions_kernel;

struct CgalTriangles {
    Exact::Iso_cuboid_3 cube{-1, -1, -1, 1, 1, 1};
    std::vector<Exact::Triangle_3> list;
};

static Exact::Point_3 point(hp_vec3 p) {
    return {p.x, p.y, p.z};
}

CgalTriangles *cgal_prepare_triangles(const hp_triangle3 *triangles, size_t count) {
    auto *prepared = new CgalTriangles;
    for (size_t i = 0; i < count; i++) {
        const hp_vec3 *corners = triangles[i].corners;
        prepared->list.emplace_back(point(corners[0]), point(corners[1]), point(corners[2]));
    }
    return prepared;
}

size_t cgal_count_clipped(const CgalTriangles *triangles) {
    size_t points = 0;
    for (const auto &triangle : triangles->list) {
        const auto piece = CGAL::intersection(triangle, triangles->cube);
        if (!piece)
            continue;
        if (const auto *polygon = boost::get<std::vector<Exact::Point_3>>(&*piece))
            points += polygon->size();
        else if (boost::get<Exact::Triangle_3>(&*piece) != nullptr)
            points += 3;
    }
    return points;
}

void cgal_free_triangles(CgalTriangles *triangles) {
    delete triangles;
}
