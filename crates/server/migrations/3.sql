-- No table changes. This version has new kinds of event, which an older server could not read.
SELECT 1;
