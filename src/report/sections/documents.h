#pragma once

#include "framelens/app/compare.h"
#include "framelens/report/document.h"
#include "src/report/reviewed.h"

#include <memory>
#include <span>

namespace framelens::report {

struct DocumentOptions {
    bool pictures = true;                              ///< Off, no picture is decoded.
    std::shared_ptr<store::Library> library;           ///< See Request::library.
    std::shared_ptr<const app::Population> population; ///< See Request::population.
};

/// A part for each session, after a table of them all if there are several.
Document sessionsDocument(const app::Side& sessions, const DocumentOptions& options,
                          const Task& task);

/// A part for each candidate.
Document comparisonDocument(std::span<const app::Comparison> comparisons,
                            const DocumentOptions& options, const Task& task);

/// A notice for each file that the side lacks.
std::vector<Block> passedOver(const app::Side& side);

inline constexpr const char* documentFooter = "Made with FrameLens " FRAMELENS_VERSION;

} // namespace framelens::report
