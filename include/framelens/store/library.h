#pragma once

#include "framelens/core/error.h"
#include "framelens/core/figures.h"
#include "framelens/core/task.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace framelens::store {

struct NewSession {
    SessionContent content;
    std::string fingerprint; ///< Equal for equal content.
    Figures figures;
    std::optional<VideoAnalysis> analysis;
};

struct Added {
    SessionId id{};
    bool isNew = true; ///< False if the same content was there already; it is left as it was.
};

/// Works out the figures for annotations as they stand after an edit.
using Summariser = std::function<Figures(const Annotations&)>;

/// Texts that belong to the library as a whole, by key.
using Settings = std::map<std::string, std::string>;

/// One SQLite file of sessions. Every call is one transaction, may come from any thread, waits
/// for other writers, and throws Error on failure or for an id that is not there.
class Library {
public:
    /// By content, so also a damaged or newer one. Never ask it of a library that is open.
    static bool recognises(const std::filesystem::path& file);

    /// Creates or migrates the file. One from a newer FrameLens or from another program is
    /// refused untouched.
    explicit Library(const std::filesystem::path& file);
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    const std::filesystem::path& file() const;

    /// Set if the file cannot be written to. The library then shows it as it was when opened,
    /// refuses changes with this problem, and keeps analyses and views only until it closes.
    const std::optional<Problem>& whyReadOnly() const;

    Added add(const NewSession& session, const Task& task = {});
    std::optional<SessionId> find(const std::string& fingerprint) const;
    void remove(SessionId id);

    /// Oldest first.
    std::vector<SessionSummary> list() const;
    SessionSummary summary(SessionId id) const;
    /// In the order of `ids`.
    std::vector<SessionRecord> records(std::span<const SessionId> ids) const;
    Session load(SessionId id) const;
    /// Reads again the parts that can change, the video and the annotations, but not the frames.
    Session reload(Session session) const;
    Bytes screenshot(SessionId id, std::size_t index) const;

    /// Stores only what differs between `before` and `after`, so that another writer's edits
    /// survive, and returns the annotations as they then stand. `summarise` is called if the
    /// choices or the markers changed. A proposed scene yields to a confirmed or excluded
    /// one of its name or place that its writer had not seen, whichever is stored first.
    Annotations edit(SessionId id, const Annotations& before, const Annotations& after,
                     const Summariser& summarise);
    /// As edit(), for a change that depends on what is stored: `change` gets the annotations as
    /// they stand, while no one else can write. It must be quick, and not call the library.
    Annotations revise(SessionId id, const std::function<void(Annotations&)>& change,
                       const Summariser& summarise);
    /// The sessions whose summary metrics were made under an older `summaryMetricsVersion`.
    std::vector<SessionId> outdatedSummaries() const;
    /// Replaces the summary metrics with those of the annotations as they stand.
    void resummarise(SessionId id, const Summariser& summarise);
    void saveView(SessionId id, const ViewState& view);

    /// Adds the folding, the thumbnails and any trace, and replaces the video's index. If frame
    /// numbers moved, scenes follow their pictures and older analyses are dropped.
    void saveAnalysis(SessionId id, const VideoAnalysis& analysis);
    std::optional<Folding> folding(SessionId id, const DedupSettings& settings) const;
    /// Empty if no analysis has made one.
    Bytes trace(SessionId id) const;
    void saveThumbnails(SessionId id, std::span<const Thumbnail> thumbnails);
    std::optional<Bytes> thumbnail(SessionId id, FrameNumber frame) const;
    void setVideoPath(SessionId id, const std::filesystem::path& path);

    /// In these, a "frame" is the index of a screenshot.
    std::optional<Folding> screenshotFolding(SessionId id, const DedupSettings& settings) const;
    void saveScreenshotFolding(SessionId id, const Folding& folding);

    /// As they were saved, by their frames.
    std::vector<SceneLoad> loads(SessionId id) const;
    /// Replaces any of the same frames, and drops those whose frames are no longer a scene's.
    void saveLoads(SessionId id, std::span<const SceneLoad> loads);

    /// Empty if it was never set.
    std::string setting(const std::string& key) const;
    /// `change` gets them as they stand, while no one else can write. If it throws, none changes.
    void reviseSettings(const std::function<void(Settings&)>& change);

    /// Changes whenever a session is added, removed or edited, by any process.
    std::int64_t revision() const;

    /// Whether this is the library's file or one of its journals. Nothing else may open those:
    /// POSIX drops a process's locks on a file when it closes any handle to it.
    bool owns(const std::filesystem::path& path) const;

private:
    friend class Bundle;

    class Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace framelens::store
