-- As phrases.sql, but the paragraphs are not stored first: they would not fit the memory limit.
SELECT concat_ws(' ', a, b, c, d, e) AS phrase, count(*) AS n FROM (
  SELECT unnest(words[:-5]) AS a, unnest(words[2:-4]) AS b, unnest(words[3:-3]) AS c,
    unnest(words[4:-2]) AS d, unnest(words[5:]) AS e FROM (
    SELECT regexp_extract_all(lower(paragraph), $word) AS words FROM (
      SELECT unnest(regexp_split_to_array(content, '\n *\n')) AS paragraph FROM $files))
  WHERE len(words) >= 5)
GROUP BY phrase ORDER BY n DESC, phrase
