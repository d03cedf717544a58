#include "framelens/app/search.h"

#include "framelens/app/scenes.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <ranges>

namespace framelens::app {
namespace {

std::string searchableText(const SessionSummary& session) {
    const Labels& labels = session.labels;
    std::string text = session.format;
    for (const std::string* label :
         {&labels.name, &labels.app, &labels.version, &labels.device, &labels.scenario}) {
        text.append(" ").append(*label);
    }
    for (const std::string& tag : labels.tags) {
        text.append(" ").append(tag);
    }
    for (const Scene& scene : session.scenes) {
        // Numbers that nobody chose would match a search for a version.
        if (isDecided(scene) || !isPlainSceneName(scene.name)) {
            text.append(" ").append(baseNameOf(scene.name));
        }
    }
    return asciiLower(text);
}

} // namespace

bool matchesSearch(const SessionSummary& session, std::string_view search) {
    const std::string text = searchableText(session);
    const std::string words = asciiLower(search);
    return std::ranges::all_of(std::views::split(words, ' '), [&](const auto& word) {
        return text.find(std::string_view(word.begin(), word.end())) != std::string::npos;
    });
}

} // namespace framelens::app
