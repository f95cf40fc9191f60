//# allFunctionsCalledOnLoad
import{n as e,t}from"./root-DJvyqwM8.js";location.replace(`${t}${e()}/${location.search}`);