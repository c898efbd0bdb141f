-- Phrases stay inside a paragraph, so each list of words is paired with itself and no window is needed.
-- Storing the paragraphs first halves the time.
WITH paragraphs AS MATERIALIZED (
  SELECT unnest(regexp_split_to_array(content, '\n *\n')) AS paragraph FROM $files)
SELECT first || ' ' || second AS phrase, n FROM (
  SELECT first, second, count(*) AS n FROM (
    SELECT unnest(words[:-2]) AS first, unnest(words[2:]) AS second FROM (
      SELECT regexp_extract_all(lower(paragraph), $word) AS words FROM paragraphs))
  GROUP BY first, second)
ORDER BY n DESC, phrase
