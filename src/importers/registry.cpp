#include "src/importers/registry.h"

#include "framelens/core/text.h"
#include "framelens/importers/column_mapping.h"
#include "src/importers/text/encoding.h"

#include <array>

namespace framelens::importers {

Importer presentMonImporter();
Importer mangoHudImporter();
Importer framestatsImporter();
Importer plainCsvImporter();
Importer capFrameXImporter();
Importer flashlightImporter();
Importer gameBenchImporter();
Importer afterburnerImporter();
Importer frapsImporter();
Importer surfaceFlingerImporter();
Importer bareTimestampsImporter();
Importer perfettoImporter();
Importer chromeTraceImporter();
Importer macrobenchmarkImporter();
Importer amStartImporter();
Importer logcatImporter();

namespace {

/// The first to recognise a file reads it, so formats with a header precede those without.
const auto& allImporters() {
    static const std::array importers{
        perfettoImporter(),       chromeTraceImporter(), macrobenchmarkImporter(),
        capFrameXImporter(),      flashlightImporter(),  gameBenchImporter(),
        afterburnerImporter(),    presentMonImporter(),  mangoHudImporter(),
        framestatsImporter(),     plainCsvImporter(),    frapsImporter(),
        surfaceFlingerImporter(), amStartImporter(),     logcatImporter(),
        bareTimestampsImporter(),
    };
    return importers;
}

} // namespace

std::vector<FormatInfo> formats() {
    std::vector<FormatInfo> infos;
    for (const Importer& importer : allImporters()) {
        infos.push_back(importer.info);
    }
    return infos;
}

std::string formatName(std::string_view id) {
    for (const Importer& importer : allImporters()) {
        if (importer.info.id == id) {
            return std::string(importer.info.name);
        }
    }
    if (id == mappedFormat) {
        return "Mapped table";
    }
    return std::string(id == "video" ? "Video" : id == "filmstrip" ? "Filmstrip" : id);
}

const Importer* importerFor(const Sample& sample) {
    for (const Importer& importer : allImporters()) {
        if (importer.recognises(sample)) {
            return &importer;
        }
    }
    return nullptr;
}

const Importer& importerWithId(std::string_view id) {
    std::string ids;
    for (const Importer& importer : allImporters()) {
        if (importer.info.id == asciiLower(id)) {
            return importer;
        }
        addToList(ids, importer.info.id);
    }
    throw Error({.cause = "There is no format called " + quotedExcerpt(id) + ".",
                 .remedy = "Choose one of " + ids + "."});
}

} // namespace framelens::importers
