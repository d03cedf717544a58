#include "framelens/report/json.h"

#include <nlohmann/json.hpp>

namespace framelens::report {

struct Json::Value {
    explicit Value(nlohmann::ordered_json value) : json(std::move(value)) {}

    nlohmann::ordered_json json;
};

Json::Json() : m_value(std::make_unique<Value>(nullptr)) {}

Json::Json(bool value) : m_value(std::make_unique<Value>(value)) {}

Json::Json(double value) : m_value(std::make_unique<Value>(value)) {}

Json::Json(std::int64_t value) : m_value(std::make_unique<Value>(value)) {}

Json::Json(std::string_view text) : m_value(std::make_unique<Value>(std::string(text))) {}

Json::Json(const Json& other) : m_value(std::make_unique<Value>(other.m_value->json)) {}

Json::Json(Json&& other) noexcept = default;

Json::~Json() = default;

Json Json::object(Members members) {
    Json result;
    result.m_value->json = nlohmann::ordered_json::object();
    result.add(members);
    return result;
}

Json Json::emptyArray() {
    Json result;
    result.m_value->json = nlohmann::ordered_json::array();
    return result;
}

void Json::add(Members members) {
    // Room is made seldom, since growing copies all that is in the object.
    constexpr std::size_t step = 16;
    auto& object = m_value->json.get_ref<nlohmann::ordered_json::object_t&>();
    object.reserve((object.size() + members.size() + step) / step * step);
    for (const auto& [key, value] : members) {
        m_value->json[std::string(key)] = std::move(value.m_value->json);
    }
}

void Json::append(Json item) {
    m_value->json.push_back(std::move(item.m_value->json));
}

std::string Json::text() const {
    return m_value->json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) +
           "\n";
}

} // namespace framelens::report
