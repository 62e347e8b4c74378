sfumato_library(filters PUBLIC sfumato_plan)
# Menus and help keep this order.
sfumato_catalogue(sfumato_filters filters/filter.h describedFilters Filter Filter
    blur redact motion spin zoom path lens kawase smooth sharpen highPass glow shadow frost adjust curves)
