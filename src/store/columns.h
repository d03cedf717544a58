#pragma once

#include "src/store/column_codec.h"
#include "src/store/connection.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace framelens::store {

/// Compressed columns by name. They are filled before a write begins, so that other writers do not
/// wait for the compression.
class Columns {
public:
    /// Every column of a session whose name starts with `prefix`.
    static Columns read(Connection& db, SessionId id, const std::string& prefix);
    static void erase(Connection& db, SessionId id, const std::string& prefix);

    /// Stores each column under `prefix` and its name.
    void write(Connection& db, SessionId id, const std::string& prefix,
               const Task& task = {}) const;

    /// T is double, Nanos or an integer.
    template <typename T>
    void put(const std::string& name, const std::vector<T>& values, const Task& task = {}) {
        if constexpr (std::is_same_v<T, double>) {
            m_chunks[name] = encodeReals(values, task);
        } else {
            std::vector<std::int64_t> integers(values.size());
            std::ranges::transform(values, integers.begin(),
                                   [](T value) -> std::int64_t { return value / T{1}; });
            m_chunks[name] = encodeIntegers(integers, task);
        }
    }

    /// Throws Damage if the column is missing or altered.
    template <typename T>
    std::vector<T> get(const std::string& name) const {
        if constexpr (std::is_same_v<T, double>) {
            return decodeReals(chunksOf(name));
        } else {
            const std::vector<std::int64_t> integers = decodeIntegers(chunksOf(name));
            std::vector<T> values(integers.size());
            std::ranges::transform(integers, values.begin(),
                                   [](std::int64_t value) { return static_cast<T>(value); });
            return values;
        }
    }

private:
    const Chunks& chunksOf(const std::string& name) const;

    std::map<std::string, Chunks> m_chunks;
};

} // namespace framelens::store
