#include "src/store/load_rows.h"

#include "src/store/columns.h"
#include "src/store/damage.h"

#include <fmt/core.h>

#include <cmath>
#include <ranges>

namespace framelens::store {
namespace {

std::string curvePrefix(const SceneLoad& load) {
    return fmt::format("load/{}-{}/", load.startFrame, load.endFrame);
}

void erase(Connection& db, SessionId id, const SceneLoad& load) {
    db.run("DELETE FROM loads WHERE session_id = ? AND start_frame = ? AND end_frame = ?",
           {id, load.startFrame, load.endFrame});
    db.run("DELETE FROM load_metrics WHERE session_id = ? AND start_frame = ? AND end_frame = ?",
           {id, load.startFrame, load.endFrame});
    Columns::erase(db, id, curvePrefix(load));
}

/// Erases the loads whose frames a query gives.
void eraseEach(Connection& db, SessionId id, const char* sql) {
    std::vector<SceneLoad> loads;
    Query rows = db.query(sql, {id});
    for (SceneLoad load; rows.next(load.startFrame, load.endFrame);) {
        loads.push_back(load);
    }
    for (const SceneLoad& load : loads) {
        erase(db, id, load);
    }
}

void readMetrics(Connection& db, SessionId id, SceneLoad& load) {
    Query rows = db.query("SELECT key, value, resolution_ms FROM load_metrics "
                          "WHERE session_id = ? AND start_frame = ? AND end_frame = ?",
                          {id, load.startFrame, load.endFrame});
    std::string key;
    double value = 0;
    for (std::optional<double> resolution; rows.next(key, value, resolution);) {
        load.metrics.emplace(key, value);
        if (resolution) {
            load.resolutions.emplace(key, *resolution);
        }
    }
}

void readCurve(Connection& db, SessionId id, SceneLoad& load) {
    const Columns columns = Columns::read(db, id, curvePrefix(load));
    const auto times = columns.get<Nanos>("times");
    const auto percents = columns.get<int>("percents");
    const auto frames = columns.get<FrameNumber>("frames");
    requireIntact(percents.size() == times.size() && frames.size() == times.size(),
                  "a load's progress is incomplete");
    for (std::size_t i = 0; i < times.size(); ++i) {
        load.progress.push_back({times[i], percents[i], frames[i]});
    }
}

void writeCurve(Connection& db, SessionId id, const SceneLoad& load) {
    std::vector<Nanos> times;
    std::vector<int> percents;
    std::vector<FrameNumber> frames;
    for (const ProgressStep& step : load.progress) {
        times.push_back(step.time);
        percents.push_back(step.percent);
        frames.push_back(step.frame);
    }
    Columns columns;
    columns.put("times", times);
    columns.put("percents", percents);
    columns.put("frames", frames);
    columns.write(db, id, curvePrefix(load));
}

} // namespace

std::vector<SceneLoad> readLoads(Connection& db, SessionId id) {
    std::vector<SceneLoad> loads;
    Query rows = db.query("SELECT start_frame, end_frame, basis, remarks FROM loads "
                          "WHERE session_id = ? ORDER BY start_frame, end_frame",
                          {id});
    std::string remarks;
    for (SceneLoad row; rows.next(row.startFrame, row.endFrame, row.basis, remarks);) {
        SceneLoad& load = loads.emplace_back(row);
        for (const auto line : std::views::split(remarks, '\n')) {
            load.warnings.emplace_back(line.begin(), line.end());
        }
        readMetrics(db, id, load);
        readCurve(db, id, load);
    }
    return loads;
}

void writeLoad(Connection& db, SessionId id, const SceneLoad& load) {
    erase(db, id, load);
    std::string remarks;
    for (const std::string& warning : load.warnings) {
        remarks.append(remarks.empty() ? "" : "\n").append(warning);
    }
    db.run("INSERT INTO loads (session_id, start_frame, end_frame, basis, remarks) "
           "VALUES (?, ?, ?, ?, ?)",
           {id, load.startFrame, load.endFrame, load.basis, remarks});
    for (const auto& [key, value] : load.metrics) {
        const auto resolution = load.resolutions.find(key);
        if (std::isfinite(value)) {
            db.run("INSERT INTO load_metrics (session_id, start_frame, end_frame, key, value, "
                   "resolution_ms) VALUES (?, ?, ?, ?, ?, ?)",
                   {id, load.startFrame, load.endFrame, key, value,
                    resolution == load.resolutions.end() ? std::nullopt
                                                         : std::optional(resolution->second)});
        }
    }
    writeCurve(db, id, load);
}

void eraseLoads(Connection& db, SessionId id) {
    eraseEach(db, id, "SELECT start_frame, end_frame FROM loads WHERE session_id = ?");
}

void eraseLoadsWithoutScene(Connection& db, SessionId id) {
    eraseEach(db, id,
              "SELECT start_frame, end_frame FROM loads JOIN videos USING (session_id) "
              "WHERE session_id = ?1 "
              "EXCEPT SELECT start_frame, end_frame FROM scenes WHERE session_id = ?1");
}

void copyMissingLoads(Connection& from, SessionId source, Connection& to, SessionId target) {
    for (const SceneLoad& load : readLoads(from, source)) {
        if (!to.value<int>(
                "SELECT 1 FROM loads WHERE session_id = ? AND start_frame = ? AND end_frame = ?",
                {target, load.startFrame, load.endFrame})) {
            writeLoad(to, target, load);
        }
    }
}

} // namespace framelens::store
