#pragma once

#include "framelens/core/task.h"
#include "framelens/core/time.h"
#include "src/importers/faults.h"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// A part of a JsonDocument, which it and its texts must not outlive. Asking for what is not there
/// gives an absent value, so that `root["Info"]["GameName"].text()` is safe on any file.
class JsonValue {
public:
    JsonValue() = default;

    /// False if it is absent or null.
    bool exists() const;
    bool isArray() const;
    bool isText() const;

    /// Takes time in proportion to the number of members.
    JsonValue operator[](std::string_view key) const;

    /// Empty unless it is a string. Always UTF-8.
    std::string_view text() const;

    /// Also of a string such as "16.5".
    std::optional<double> number() const;

    /// Exact. Nothing for a number with a fraction or one beyond 64 bits.
    std::optional<std::int64_t> integer() const;
    std::optional<bool> boolean() const;

    /// The number as a count of `unit`. Nothing if it is beyond 2^62 ns.
    std::optional<Nanos> time(Nanos unit) const;

    /// In the file's order. Anything but an array has no elements.
    void forEachElement(const std::function<void(JsonValue element)>& visit) const;
    std::vector<JsonValue> elements() const;

    /// In the file's order. Anything but an object has no members.
    void forEachMember(const std::function<void(std::string_view key, JsonValue)>& visit) const;

private:
    friend struct JsonAccess;

    std::array<std::uintptr_t, 2> m_element{}; ///< The parser's handle; zeros if absent.
};

/// The JSON of `faults.file()`, packed and encoded in any way that TextSource takes.
/// NaN and Infinity, which some tools write, are read as null.
class JsonDocument {
public:
    /// What to do with a file that stops in the middle of a list.
    enum class IfCutShort : std::uint8_t { Refuse, KeepWholeElements };

    /// Refuses what is not JSON, with the line at fault.
    JsonDocument(Faults& faults, const Task& task, IfCutShort ifCutShort = IfCutShort::Refuse);
    ~JsonDocument();

    JsonValue root() const;

    /// Whether the outermost list had to be closed. The caller warns, if its format calls for it.
    bool wasCutShort() const { return m_wasCutShort; }

private:
    struct Parsed;

    std::unique_ptr<Parsed> m_parsed;
    bool m_wasCutShort = false;
};

} // namespace framelens::importers
