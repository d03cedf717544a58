#include "src/importers/activity/layout_dumps.h"

#include "framelens/core/error.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/name_times.h"
#include "src/importers/folder/timed_files.h"
#include "src/importers/text/text_source.h"

#include <pugixml.hpp>

#include <map>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largestDump = std::size_t{64} << 20U;

class ElementCounter : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        m_count += node.type() == pugi::node_element ? 1 : 0;
        return true;
    }

    int count() const { return m_count; }

private:
    int m_count = 0;
};

/// Empty if the file cannot be read, or is too large to be a dump.
std::string textOf(const fs::path& file) {
    try {
        Faults faults(file);
        TextSource source(faults, {});
        std::string text;
        while (source.appendTo(text)) {
            if (text.size() > largestDump) {
                return {};
            }
        }
        return text;
    } catch (const Error&) {
        return {};
    }
}

/// 0 unless there is a whole hierarchy. What the shell printed around it is passed over.
int nodesIn(std::string_view text) {
    constexpr std::string_view closing = "</hierarchy>";
    const std::size_t start = text.find("<hierarchy");
    const std::size_t end = text.find(closing, start);
    if (end == text.npos) {
        return 0;
    }
    const std::string_view xml = text.substr(start, end + closing.size() - start);
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_minimal, pugi::encoding_utf8)) {
        return 0;
    }
    ElementCounter counter;
    document.document_element().traverse(counter);
    return counter.count();
}

} // namespace

Series readLayoutDumps(Faults& faults, const PartClock& clock, const Task& task) {
    std::map<fs::path, int> nodes;
    std::vector<fs::path> dumps;
    std::vector<fs::path> failed;
    std::vector<fs::path> others;
    for (const fs::path& file : FolderListing::of(faults.file()).otherFiles) {
        task.checkpoint();
        const std::string text = textOf(file);
        if (const int count = nodesIn(text); count > 0) {
            nodes[file] = count;
            dumps.push_back(file);
        } else {
            (text.find("ERROR:") != text.npos ? failed : others).push_back(file);
        }
    }
    warnOfLeftOut(failed, "in which uiautomator reports an error", faults);
    warnOfLeftOut(others, "holding no whole layout dump", faults);
    if (namesOnlyCount(stemsOf(dumps))) {
        faults.warn("The names only count up, so the dumps' times had to be guessed: a second "
                    "apart. Name each by its time, such as 1500.xml for 1.5 s.");
    }
    Series series;
    for (const TimedFile& dump : timedByName(dumps, clock, faults)) {
        series.times.push_back(dump.time);
        series.values.push_back(nodes.at(dump.file));
    }
    return series;
}

} // namespace framelens::importers
