#include "framelens/core/text.h"
#include "src/importers/formats/afterburner_sensors.h"
#include "src/importers/frames/sample_log.h"
#include "src/importers/importer.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/date_stamp.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <utility>

// MSI Afterburner's hardware monitoring log. Each line is a record: a type, a time, then cells.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

enum class Record { Other, Version, Gpus, Columns, Unit, Values };

constexpr Column timeColumn = 1;
constexpr Column firstSensor = 2;
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();
constexpr LineFault clockGoesBack{"Carried on across", "place", "where the clock goes back"};

/// A spreadsheet saves 02 as 2, and may quote it.
Record recordOf(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("\" "), line.size()));
    const std::size_t end = line.find_first_of("\" ,;\t|");
    const auto type = end == line.npos ? std::nullopt : parseNumber(line.substr(0, end), '.');
    if (type == 0.0) {
        return Record::Version;
    }
    if (type == 1.0) {
        return Record::Gpus;
    }
    if (type == 2.0) {
        return Record::Columns;
    }
    if (type == 3.0) {
        return Record::Unit;
    }
    return type == 80.0 ? Record::Values : Record::Other;
}

/// The date is not needed, so it does not matter how a spreadsheet has respelt it.
std::optional<Nanos> timeOfDay(std::string_view stamp) {
    const std::size_t colon = stamp.find(':');
    if (colon == stamp.npos) {
        return std::nullopt;
    }
    const std::size_t start = stamp.find_last_of(" T", colon) + 1;
    const auto time = findDateStamp("2000-01-01 " + std::string(stamp.substr(start)));
    return time ? std::optional(*time % 24h) : std::nullopt;
}

/// The start of the day, if the stamp is still as Afterburner writes it: 31-01-2026 09:30:00.
std::optional<Nanos> midnightOf(std::string_view stamp) {
    if (stamp.size() < 10 || stamp[2] != '-' || stamp[5] != '-') {
        return std::nullopt;
    }
    return findDateStamp(fmt::format("{}-{}-{} 00:00:00", stamp.substr(6, 4), stamp.substr(3, 2),
                                     stamp.substr(0, 2)));
}

/// The records from one list of columns to the next.
class LoggedSession {
public:
    LoggedSession(LineReader& lines, Header columns, std::vector<std::string> gpus)
        : m_faults(lines.faults().file()),
          m_firstLine(lines.number()),
          m_table(lines, std::move(columns)),
          m_gpus(std::move(gpus)),
          m_units(m_table.header().size()),
          m_values(m_table.header().size()) {}

    LineNumber firstLine() const { return m_firstLine; }

    void addUnit(std::string_view line) {
        Cells cells;
        cells.split(line, m_table.header().separator());
        const double column = parseNumber(cells[2], '.').value_or(-1) + firstSensor;
        if (column >= firstSensor && column < static_cast<double>(m_units.size())) {
            m_units[static_cast<Column>(column)] = toUtf8(cells[3]);
        }
    }

    void addValues(std::string_view line) {
        if (!m_table.load(line)) {
            return;
        }
        m_samples.push_back({.interval = {.end = readClock()}, .line = m_table.line()});
        for (Column column = firstSensor; column < m_values.size(); ++column) {
            m_values[column].push_back(m_table.number(column).value_or(noValue));
        }
    }

    /// Nothing if the session has no frame rate.
    std::optional<Reading> finish(std::string_view version) {
        spreadWithinSeconds();
        setIntervalStarts(m_samples);
        setRates();
        std::optional<Stream> stream = sampledStream(m_samples, m_faults);
        if (!stream) {
            return std::nullopt;
        }
        std::vector<Counter> sensors = this->sensors();
        const std::size_t gpu = nameAfterburnerSensors(sensors);
        Reading reading;
        for (const Counter& sensor : sensors) {
            addCounter(reading.capture.counters, sensor.name, sensor.unit, sensor.readings,
                       stream->span());
        }
        reading.capture.streams.push_back(std::move(*stream));
        moveToSessionTime(reading.capture, m_faults);
        std::optional<Nanos>& origin = reading.capture.clockOrigin;
        origin = m_midnight && origin ? std::optional(*m_midnight + *origin) : std::nullopt;
        reading.addFact("Written by", fmt::format("MSI Afterburner, {}", version));
        reading.addFact("GPU", gpu < m_gpus.size() ? m_gpus[gpu] : "");
        reading.addFact("Date", m_firstStamp);
        reading.device = reading.fact("GPU");
        reading.warnings = m_faults.warnings();
        return reading;
    }

private:
    Nanos readClock() {
        const std::string_view stamp = m_table.text(timeColumn);
        const auto time = timeOfDay(stamp);
        if (!time) {
            m_table.refuseCell(timeColumn, "has no time of day with seconds",
                               "Use the log as Afterburner wrote it.");
        }
        if (m_samples.empty()) {
            m_firstStamp = stamp;
            m_midnight = midnightOf(stamp);
            return *time;
        }
        const Nanos last = m_samples.back().interval.end;
        const Nanos step = ((*time + m_clockShift - last) % 24h + 24h) % 24h;
        // Summer time ends by an hour or two at most; a longer way back is the next day.
        if (step > 22h) {
            m_faults.count(clockGoesBack, m_table.line());
            m_clockShift += 24h - step + 1s;
            return last + 1s;
        }
        return last + step;
    }

    /// Stamps are whole seconds, however often the sensors are read.
    void spreadWithinSeconds() {
        for (auto first = m_samples.begin(); first != m_samples.end();) {
            const Nanos second = first->interval.end;
            const auto last = std::find_if(first, m_samples.end(), [&](const RateSample& sample) {
                return sample.interval.end != second;
            });
            for (const auto count = last - first; first != last; ++first) {
                first->interval.end = second + 1s - Nanos{1s} * (last - first - 1) / count;
            }
        }
    }

    /// With no game running the rate is N/A, or 0 with no frame time beside it.
    void setRates() {
        const auto rate = m_table.header().find({"framerate"});
        const auto frameTime = m_table.header().find({"frametime"});
        if (!rate) {
            return;
        }
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const double fps = m_values[*rate][i];
            if (fps > 0 || (frameTime && m_values[*frameTime][i] > 0)) {
                m_samples[i].fps = plausibleRate(fps);
            }
        }
    }

    /// The frame rate, or the minimum, average or lows that a benchmark keeps of it.
    bool isRateColumn(Column column) const {
        return m_table.header().key(column).starts_with("framerate");
    }

    /// Each value describes the interval that it ends, as the frame rate beside it does.
    std::vector<Counter> sensors() const {
        std::vector<Counter> sensors;
        for (Column column = firstSensor; column < m_values.size(); ++column) {
            Counter sensor{m_table.header().name(column), m_units[column], {}};
            for (std::size_t i = 0; i < m_samples.size(); ++i) {
                if (!std::isnan(m_values[column][i])) {
                    sensor.readings.times.push_back(m_samples[i].interval.start);
                    sensor.readings.values.push_back(m_values[column][i]);
                }
            }
            const auto isZero = [](double value) { return value == 0; };
            if (!sensor.name.empty() && !isRateColumn(column) &&
                !std::ranges::all_of(sensor.readings.values, isZero)) {
                sensors.push_back(std::move(sensor));
            }
        }
        return sensors;
    }

    Faults m_faults;
    LineNumber m_firstLine;
    TableReader m_table;
    std::vector<std::string> m_gpus;
    std::vector<std::string> m_units;          ///< By column.
    std::vector<std::vector<double>> m_values; ///< By column, then by sample.
    std::vector<RateSample> m_samples;
    std::string m_firstStamp;
    std::optional<Nanos> m_midnight;
    Nanos m_clockShift{};
};

std::vector<std::string> cellsOf(const Header& record, Column from, Column to) {
    std::vector<std::string> cells;
    for (Column column = from; column < to; ++column) {
        cells.push_back(record.name(column));
    }
    return cells;
}

Header columnsOf(const Header& record) {
    std::vector<std::string> names = cellsOf(record, 0, record.size());
    names.resize(std::max(names.size(), firstSensor));
    names[0] = "record";
    names[timeColumn] = "time";
    return {std::move(names), record.separator()};
}

std::vector<Reading> readRuns(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    std::vector<Reading> readings;
    std::string version = "hardware monitoring log";
    std::vector<std::string> gpus;
    std::optional<LoggedSession> session;
    const auto endSession = [&] {
        if (auto reading = session ? session->finish(version) : std::nullopt) {
            readings.push_back(std::move(*reading));
        } else if (session) {
            faults.count({"Left out", "session", "with no frame rate"}, session->firstLine());
        }
        session.reset();
    };
    while (const auto line = lines.next()) {
        const Record record = recordOf(*line);
        if (record == Record::Values && session) {
            session->addValues(*line);
        } else if (record == Record::Values) {
            faults.count({"Left out", "row", "with no column names above"}, lines.number());
        } else if (record == Record::Unit && session) {
            session->addUnit(*line);
        } else if (record == Record::Columns) {
            endSession();
            session.emplace(lines, columnsOf(Header(*line)), gpus);
        } else if (record == Record::Gpus || record == Record::Version) {
            const Header cells(*line);
            if (record == Record::Gpus) {
                gpus = cellsOf(cells, firstSensor, cells.namedSize());
            } else if (cells.namedSize() > firstSensor) {
                endSession();
                version = asciiLower(cells.name(firstSensor));
            }
        } else if (session && record == Record::Other && timeOfDay(*line)) {
            faults.count({"Left out", "row", "of no known record type"}, lines.number());
        }
    }
    endSession();
    if (readings.empty()) {
        faults.refuse("The Afterburner log has no frame rates.",
                      "Tick Framerate on Afterburner's Monitoring page, and keep RivaTuner "
                      "Statistics Server running while you play.");
    }
    return readings;
}

bool recognises(const Sample& sample) {
    return std::ranges::any_of(firstLines(sample.text, 200), [](std::string_view line) {
        return recordOf(line) == Record::Version &&
               nameKey(line).find("hardwaremonitoringlog") != std::string::npos;
    });
}

} // namespace

Importer afterburnerImporter() {
    return {
        .info = {"afterburner", "MSI Afterburner"}, .recognises = recognises, .readRuns = readRuns};
}

} // namespace framelens::importers
