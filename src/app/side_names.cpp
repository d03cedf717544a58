#include "framelens/app/sides.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<std::string>;
using Namer = std::function<std::string(const Side&)>;

/// The label that all of a side's members have; empty if they differ.
Namer shared(std::string Labels::* field) {
    return [field](const Side& side) {
        std::set<std::string> values;
        for (const Member& member : side.members) {
            values.insert(member.record.annotations.labels.*field);
        }
        return values.size() == 1 ? *values.begin() : std::string();
    };
}

std::string sharedTags(const Side& side) {
    std::string text;
    if (side.members.empty()) {
        return text;
    }
    for (const std::string& tag : side.members.front().record.annotations.labels.tags) {
        const auto hasTag = [&](const Member& member) {
            return std::ranges::binary_search(member.record.annotations.labels.tags, tag);
        };
        text = std::ranges::all_of(side.members, hasTag) ? joined({text, tag}, " ") : text;
    }
    return text;
}

/// The name that it was read under, else that of its one session.
std::string ownName(const Side& side) {
    return side.name.empty() ? shared(&Labels::name)(side) : side.name;
}

/// The folder that all of its runs came from.
std::string folderName(const Side& side) {
    std::set<fs::path> folders;
    for (const Member& member : side.members) {
        folders.insert(member.record.origin.path.parent_path());
    }
    return folders.size() == 1 ? folders.begin()->filename().string() : "";
}

std::string idsName(const Side& side) {
    if (side.members.empty() || side.members.front().record.id == SessionId{}) {
        return "";
    }
    const std::string first =
        "Session " + std::to_string(static_cast<long long>(side.members.front().record.id));
    const std::size_t more = side.members.size() - 1;
    return more == 0 ? first : first + " and " + countText(more, "other");
}

Names extended(Names names, std::span<const Side> sides, const Namer& namer) {
    for (std::size_t i = 0; i < sides.size(); ++i) {
        addToList(names[i], namer(sides[i]), " ");
    }
    return names;
}

std::size_t distinctCount(const Names& names) {
    return std::set(names.begin(), names.end()).size();
}

bool isClear(const Names& names, std::size_t i) {
    return !names[i].empty() && std::ranges::count(names, names[i]) == 1;
}

Names namesByLabels(std::span<const Side> sides) {
    Names names(sides.size());
    const Names apps = extended(names, sides, shared(&Labels::app));
    if (sides.size() == 1 || distinctCount(apps) > 1) {
        names = extended(apps, sides, shared(&Labels::version));
    }
    for (const Namer& namer : {shared(&Labels::version), shared(&Labels::device),
                               shared(&Labels::scenario), Namer(sharedTags)}) {
        if (Names longer = extended(names, sides, namer);
            distinctCount(longer) > distinctCount(names)) {
            names = std::move(longer);
        }
    }
    return names;
}

/// Extends the names that are empty or shared, where that makes them neither.
void clarify(Names& names, std::span<const Side> sides, const Namer& namer) {
    const Names before = names;
    const Names longer = extended(names, sides, namer);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!isClear(before, i) && isClear(longer, i)) {
            names[i] = longer[i];
        }
    }
}

} // namespace

void nameSides(std::span<Side> sides) {
    Names names = namesByLabels(sides);
    for (const Namer& namer : {Namer(ownName), Namer(folderName), Namer(idsName)}) {
        clarify(names, sides, namer);
    }
    const Names before = names;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (!isClear(before, i)) {
            const std::string name = names[i].empty() ? ownName(sides[i]) : names[i];
            names[i] = (name.empty() ? "Side" : name) + " (" + std::to_string(i + 1) + ")";
        }
        sides[i].name = names[i];
    }
}

} // namespace framelens::app
