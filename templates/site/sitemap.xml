<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  {% for path in paths %}
    {% for code, own_tag in languages %}
      <url>
        <loc>{{ origin }}/{{ code }}/{{ path }}</loc>
        {% for other, tag in languages %}
          <xhtml:link rel="alternate" hreflang="{{ tag }}" href="{{ origin }}/{{ other }}/{{ path }}"/>
        {% endfor %}
      </url>
    {% endfor %}
  {% endfor %}
</urlset>
