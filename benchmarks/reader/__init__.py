"""An opponent that reads habits and searches over them. It beats habits, and can itself be read."""
